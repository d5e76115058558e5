// Package engine runs any game's rules: it asks their questions, records the
// answers and replays them. It knows no game.
package engine

import (
	"fmt"
	"runtime/debug"
)

// Budgets stop a rule that loops, since a stack overflow cannot be recovered.
const (
	stepBudget  = 20_000    // events and questions in one step
	stepsBudget = 1_000_000 // steps in one run
)

// Prompt names a kind of question, such as "build".
type Prompt string

// Result is how a game ended.
type Result struct {
	Winners Seats  `json:"winners"`
	Ending  string `json:"ending"`
}

// Policy answers a question with the index of an option, or Halt.
type Policy[O comparable] func(seat Seat, prompt Prompt, options []O) int

// Halt is a policy's way to stop the game where it stands.
const Halt = -1

// Play is what rules talk to. A game embeds one beside its state.
type Play[O, E comparable] struct {
	// Cached is for rules that keep something worked out from the state. They set it, and
	// the engine clears it whenever the state may have been replaced.
	Cached bool

	prompt  Prompt
	window  bool
	seats   []Seat // who is offered each of options
	options []O
	spent   int
	result  Result

	policy Policy[O]
	script func() (index int) // overrides policy while a live game replays
	listen func(Seats, E)
	tally  []int
}

// listAgain is a script's answer once it has changed the state under a question.
const listAgain = -2

// Offer puts an option on the question being listed. A seat's options come together.
func (p *Play[O, E]) Offer(seat Seat, option O) {
	p.seats = append(p.seats, seat)
	p.options = append(p.options, option)
}

// OfferBlank is Offer for hot loops, which fill the option in where it lies: a struct
// that is built byte by byte and then copied stalls the processor.
func (p *Play[O, E]) OfferBlank(seat Seat) *O {
	var blank O
	p.seats = append(p.seats, seat)
	p.options = append(p.options, blank)
	return &p.options[len(p.options)-1]
}

// Ask returns the option chosen among those that list offers, or false if it
// offers none. A forced choice is not asked. list only reads the state, because
// a fork calls it again. It may offer to several seats; then any one answers.
func (p *Play[O, E]) Ask(prompt Prompt, list func()) (choice O, ok bool) {
	return p.ask(prompt, list, false)
}

// AskSecretly is Ask for a choice that stays hidden. It is asked even when
// forced, since skipping it would show that the seat had nothing else.
func (p *Play[O, E]) AskSecretly(prompt Prompt, list func()) (choice O, ok bool) {
	return p.ask(prompt, list, true)
}

func (p *Play[O, E]) ask(prompt Prompt, list func(), secret bool) (choice O, ok bool) {
	p.prompt, p.window = prompt, false
	for {
		p.seats, p.options = p.seats[:0], p.options[:0]
		list()
		if len(p.options) == 0 {
			return choice, false
		}
		if len(p.options) == 1 && (!secret || p.script == nil) {
			return p.options[0], true
		}
		if index := p.decide(); index != listAgain {
			return p.options[index], true
		}
	}
}

// Window asks seat even when it can only pass, since skipping it would show its
// hand. The pass is the first option.
func (p *Play[O, E]) Window(prompt Prompt, seat Seat, pass O, list func()) O {
	p.prompt, p.window = prompt, true
	for {
		p.seats, p.options = append(p.seats[:0], seat), append(p.options[:0], pass)
		list()
		if len(p.options) == 1 && p.script == nil {
			return pass
		}
		if index := p.decide(); index != listAgain {
			return p.options[index]
		}
	}
}

// AsksEveryWindow is false while a window that holds only a pass is skipped. Rules may then skip one without listing it.
func (p *Play[O, E]) AsksEveryWindow() bool { return p.script != nil }

// Listed returns what list offers, without asking. The next question reuses the slice.
func (p *Play[O, E]) Listed(list func()) []O {
	p.seats, p.options = p.seats[:0], p.options[:0]
	list()
	return p.options
}

func (p *Play[O, E]) decide() int {
	p.spend()
	var index int
	if p.script != nil {
		index = p.script()
	} else {
		// Of a shared decision, a policy gets the first seat's part.
		end := len(p.seats)
		for p.seats[end-1] != p.seats[0] {
			end--
		}
		index = p.policy(p.seats[0], p.prompt, p.options[:end])
	}
	if index == Halt {
		panic(halted)
	}
	p.Cached = p.Cached && index != listAgain
	return index
}

// Emit tells an audience what has just happened.
func (p *Play[O, E]) Emit(to Seats, event E) {
	p.spend()
	if p.listen != nil {
		p.listen(to, event)
	}
}

// Unheard reports whether an event need not be emitted, and if so counts it against the step's budget.
func (p *Play[O, E]) Unheard() bool {
	if p.listen != nil || p.spent >= stepBudget {
		return false
	}
	p.spent++
	return true
}

// Count notes that entry index of the rules' Coverage took effect.
func (p *Play[O, E]) Count(index int) {
	if p.tally != nil {
		p.tally[index]++
	}
}

// Counting reports whether Count is heard, for rules that must work to know.
func (p *Play[O, E]) Counting() bool { return p.tally != nil }

// End finishes the game from any depth.
func (p *Play[O, E]) End(result Result) {
	p.result = result
	panic(ended)
}

// EndStep goes to the next checkpoint from any depth, as when a campaign's scenario is decided.
func (*Play[O, E]) EndStep() { panic(cut) }

// Imagine runs some rules outside a game, on a scratch state, and reports
// whether they ran through: false if policy halted, or they ended the step or the game.
func (p *Play[O, E]) Imagine(policy Policy[O], rules func()) bool {
	p.policy, p.spent, p.Cached = policy, 0, false
	stop, err := unwind(rules)
	if err != nil {
		panic(err)
	}
	return stop == returned
}

func (p *Play[O, E]) spend() {
	if p.spent++; p.spent > stepBudget {
		panic("a step ran past its budget of events")
	}
}

// run plays steps until the game ends or halts, calling between at each checkpoint.
func (p *Play[O, E]) run(step, between func()) (stop, error) {
	why, err, steps := returned, error(nil), 0
	p.Cached = false
	for steps == 0 || why == cut {
		why, err = unwind(func() {
			if why == cut {
				between()
			}
			for steps++; steps <= stepsBudget; steps++ {
				p.spent = 0
				step()
				between()
			}
			panic("the game does not end")
		})
	}
	return why, err
}

// stop is why rules stopped running. All but returned are thrown as panics.
type stop uint8

const (
	returned stop = iota
	halted
	cut
	ended
)

// Fault is a panic in a game's rules or in a bot.
type Fault struct {
	Cause any
	Stack []byte
}

func (f *Fault) Error() string { return fmt.Sprintf("the rules failed: %v", f.Cause) }

// unwind is the one place where panics are recovered.
func unwind(rules func()) (why stop, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case stop:
			why = thrown
		case *Fault:
			err = thrown
		default:
			err = &Fault{Cause: thrown, Stack: debug.Stack()}
		}
	}()
	rules()
	return returned, nil
}
