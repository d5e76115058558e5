package ui

import (
	"net/url"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/lair/lair/internal/names"
	"github.com/lair/lair/internal/pack"
)

// PackField holds a chosen pack's id, once for each and in order. An empty one says that the choice was made, even of none.
const PackField = "pack"

// PacksPath is the page of a visitor's packs.
const PacksPath = "/packs"

// PackOffer is a pack that can be chosen.
type PackOffer struct {
	ID, Name, About string
	// Origin says whose it is, or how old.
	Origin string
	Chosen bool
}

// PackChoice is the packs that can be laid over a game, the chosen ones first and in order.
type PackChoice []PackOffer

// query names the chosen packs, for a link.
func (c PackChoice) query() string {
	var ids []string
	for _, offer := range c {
		if offer.Chosen {
			ids = append(ids, offer.ID)
		}
	}
	if len(c) > 0 && len(ids) == 0 {
		ids = []string{""}
	}
	return When(len(ids) > 0, "?"+url.Values{PackField: ids}.Encode())
}

func (c PackChoice) count() int {
	return len(slices.DeleteFunc(slices.Clone(c), func(offer PackOffer) bool { return !offer.Chosen }))
}

// fields is a list to tick and to put in order, which is the order in which a form sends it.
func (c PackChoice) fields(legend string) g.Node {
	return g.If(len(c) > 0, FieldSet(Class("pack-choice"), Legend(g.Text(legend)), hidden(PackField, ""),
		Ol(g.Map(c, func(offer PackOffer) g.Node {
			return Li(Data("pack", offer.ID),
				Label(Input(Type("checkbox"), Name(PackField), Value(offer.ID), g.If(offer.Chosen, Checked())),
					Span(Strong(g.Text(offer.Name)), Small(g.Text(" · "+offer.Origin))), g.If(offer.About != "", Small(Class("pack-about"), g.Text(offer.About)))),
				Button(Type("button"), Class("quiet"), Data("earlier", ""), Aria("label", "Lay "+offer.Name+" earlier"), g.Text("↑ Earlier")))
		})),
		P(Class("hint pack-order"), g.Text("Packs are laid from the top down, so a later one wins where they differ."))))
}

// changesListed is how many of a pack's changes a page spells out.
const changesListed = 40

// packsInPlay says what packs change. library, unless empty, is the page that shows their cards.
func packsInPlay(packs []pack.Summary, library string) g.Node {
	return g.If(len(packs) > 0, Div(Class("packs-in-play"), g.Map(packs, func(laid pack.Summary) g.Node {
		return Div(P(Strong(g.Text(laid.Name)), g.If(laid.About != "", g.Text(": "+laid.About))), changeList(laid))
	}), g.If(library != "", P(A(Href(library), Target("_blank"), g.Text("See the cards that "+When(len(packs) == 1, "it changes")+When(len(packs) > 1, "they change")))))))
}

func changeList(laid pack.Summary) g.Node {
	changes, count := laid.Changes, len(laid.Changes)+laid.More
	if count == 0 {
		return P(Class("hint"), g.Text("It changes nothing."))
	}
	listed := changes[:min(len(changes), changesListed)]
	return Details(Class("pack-changes"), Summary(g.Text(names.Count(count, "change"))),
		Ul(g.Map(listed, func(change pack.Change) g.Node { return Li(g.Text(change.String())) }),
			g.If(len(listed) < count, Li(g.Textf("… and %d more", count-len(listed))))))
}

// tablePacks tells a table's players of its packs.
func tablePacks(table string, packs []pack.Summary, heading func(...g.Node) g.Node) g.Node {
	return g.If(len(packs) > 0, g.Group{heading(Class("packs-heading"), g.Text("Packs in play")),
		packsInPlay(packs, "/t/"+table+"/library?"+SourceField+"="+fromPack)})
}
