package playerview

import (
	"fmt"

	"stagger/internal/rules"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// Quote is what a move or an aimed power would come to, as far as its player can tell.
type Quote struct {
	Text    string `json:"text"`
	Refused bool   `json:"refused"`
	Hexes   []Hex  `json:"hexes"` // the path, or the area
}

// Quote reads back what a character's player has pointed at on the map.
func (t *Table) Quote(character rules.ID, wish Wish) Quote {
	f, m := t.source.Fight, t.Actor(character)
	if m == nil || !t.source.Acting {
		return Quote{Text: "You cannot do that now.", Refused: true}
	}
	d, _, err := Declare(f, m, wish)
	if err != nil {
		return Quote{Text: err.Error(), Refused: true}
	}
	known, args := asKnownTo(f, m), d.Command.Args
	actor, quote := known.Member(d.Member), Quote{Text: d.Label}
	if d.Command.Do == referee.DoMove {
		walk := referee.QuoteMove(known, actor, referee.Walk{To: rules.As[Hex](args["to"])})
		quote.Text, quote.Hexes = walk.Text, walk.Path
	} else if args["at"].Given() {
		p := powers.Find(actor, args["power"])
		area := powers.Covered(known, actor, p, rules.As[Hex](args["at"]))
		quote.Text, quote.Hexes = p.Name+" would catch nobody that you can see.", area.List()
		if caught := powers.Caught(known, area); caught != nil {
			quote.Text = fmt.Sprintf("%s would catch %s.", p.Name, rules.Names(caught))
		}
	}
	if _, err := Vet(f, &d); err != nil && d.Turn != rules.ForNextTurn {
		quote.Text, quote.Refused = err.Error(), true
	}
	return quote
}
