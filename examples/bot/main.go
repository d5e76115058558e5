// Bot plays a seat of any of Lair's games over the API, with only the standard library.
//
//	go run ./examples/bot -game ktho             # a new table, beside a built-in bot
//	go run ./examples/bot -table ID -token TOKEN # a seat that you were given
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"time"
)

type table struct {
	Version  int
	Stuck    bool
	View     json.RawMessage // all that the seat may see; /api/v1/openapi.json has each game's schema
	Decision *struct {
		ID      string
		Options []option
	}
	Result *struct {
		Winners []int
		Ending  string
	}
}

type option struct{ ID, Label string }

// choose is the whole strategy. Put yours here.
func choose(now table) option {
	return now.Decision.Options[rand.IntN(len(now.Decision.Options))]
}

func main() {
	var b bot
	flag.StringVar(&b.server, "server", "http://127.0.0.1:7420", "where Lair is")
	flag.StringVar(&b.table, "table", "", "the id of a table to play at")
	flag.StringVar(&b.token, "token", os.Getenv("LAIR_TOKEN"), "the seat's token at that table (LAIR_TOKEN)")
	game := flag.String("game", "boss-monster", "the game of a new table")
	scenario := flag.String("scenario", "", "its scenario")
	flag.Parse()
	if err := b.run(*game, *scenario, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

type bot struct{ server, table, token string }

func (b *bot) run(game, scenario string, out io.Writer) error {
	if b.table == "" {
		var made struct {
			ID    string
			Seats []struct{ Token string }
		}
		seats := []map[string]string{{"player": "human", "name": "Example bot"}, {"player": "greedy"}}
		if _, err := b.call("POST", "/tables", map[string]any{"game": game, "scenario": scenario, "seats": seats}, &made); err != nil {
			return err
		}
		b.table, b.token = made.ID, made.Seats[0].Token
	} else if b.token == "" {
		return fmt.Errorf("table %s needs a seat's -token", b.table)
	}
	fmt.Fprintf(out, "Watch at %s/t/%s\n", b.server, b.table)

	now, path := table{Version: -1}, "/tables/"+b.table
	for now.Result == nil {
		var next table
		var status int
		var err error
		switch {
		case now.Stuck:
			return fmt.Errorf("table %s is stuck: every move fails", b.table)
		case now.Decision == nil: // this waits until there is something new to see
			status, err = b.call("GET", path+"?after="+strconv.Itoa(now.Version), nil, &next)
		default:
			chosen := choose(now)
			fmt.Fprintln(out, chosen.Label)
			status, err = b.call("POST", path+"/moves", map[string]string{"decision": now.Decision.ID, "option": chosen.ID}, &next)
		}
		if status == http.StatusConflict { // another seat answered a shared question first
			next = table{Version: -1}
		} else if err != nil {
			return err
		}
		now = next
	}
	fmt.Fprintf(out, "The game ends by %s. Winning seats: %v\n", now.Result.Ending, now.Result.Winners)
	return nil
}

// call sends a request, again if Lair asks for that. A move names its decision, so it counts once.
func (b *bot) call(method, path string, body, answer any) (status int, err error) {
	sent, err := json.Marshal(body)
	if err != nil {
		return 0, err
	} else if body == nil {
		sent = nil
	}
	request, err := http.NewRequest(method, b.server+"/api/v1"+path, bytes.NewReader(sent))
	if err != nil {
		return 0, err
	}
	if b.token != "" {
		request.Header.Set("Authorization", "Bearer "+b.token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusBadRequest {
		return response.StatusCode, json.NewDecoder(response.Body).Decode(answer)
	}
	var problem struct{ Detail string }
	_ = json.NewDecoder(response.Body).Decode(&problem) // a proxy's refusal has only its status
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil {
		log.Print(problem.Detail)
		time.Sleep(time.Duration(seconds) * time.Second)
		return b.call(method, path, body, answer)
	}
	return response.StatusCode, fmt.Errorf("%s: %s", response.Status, problem.Detail)
}
