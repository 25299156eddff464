package fight

import (
	"context"
	"slices"

	"stagger/internal/app"
	"stagger/internal/playerview"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/powers"
	"stagger/internal/rules/referee"
)

// Declared is a declaration, with the question that it is waiting on.
type Declared struct {
	rules.Declaration
	Waiting *Waiting // nil unless it is under way
}

// readDeclared lists a fight's declarations, the oldest first.
func readDeclared(tx *app.Tx, f *app.StoredFight) ([]Declared, error) {
	stored, err := tx.Declarations(f)
	if err != nil {
		return nil, err
	}
	declared := make([]Declared, len(stored))
	for i, d := range stored {
		declared[i].Declaration = d
		if d.Question == "" {
			continue
		}
		declared[i].Waiting, err = WaitingOn(tx, f, d.Command, d.Question)
		if err != nil {
			return nil, err
		}
	}
	return declared, nil
}

// answerDeclared carries out a reply to a declaration's question, and plays on.
func answerDeclared(tx *app.Tx, f *app.StoredFight, reply Reply, by app.Author) error {
	declared, err := readDeclared(tx, f)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(declared, func(d Declared) bool { return d.Waiting != nil && d.Question == reply.Question })
	if i < 0 || reply.Cancel || reply.Back > 0 {
		return errAnswered
	}
	d, waiting := declared[i].Declaration, declared[i].Waiting
	d.Command, err = answered(tx.App, waiting, reply.Typed, by)
	if err != nil {
		return err
	}
	if reply.Rest {
		// This only gathers the dice. Whatever stops it will stop it again in its place in the queue.
		result, _ := referee.Rerun(f.State, d.Command, tx.App.Dice)
		d.Command.Answers = result.Command.Answers
	}
	d.Question = ""
	return SaveDeclaration(tx, f, &d)
}

// SaveDeclaration stores a changed declaration, and plays on. The GM's screen is redrawn, and its forms stay good.
func SaveDeclaration(tx *app.Tx, f *app.StoredFight, d *rules.Declaration) error {
	if err := tx.DB.SaveDeclaration(d); err != nil {
		return err
	}
	if err := tx.RunDeclarations(f); err != nil {
		return err
	}
	return tx.Store(f, app.ByPlayer)
}

// Verdict is what the GM does about a declaration. With nothing else set, it is accepted.
type Verdict struct {
	Declaration int64
	Anyway      bool // overrule its obstacle
	Decline     bool
	Reason      string       // for declining; the player reads it
	Changes     rules.Values // to its fields, before it is accepted
}

// ReasonField is why the GM declines a declaration.
var ReasonField = rules.Field{Name: "reason", Label: "Tell the player why", Max: 120}

// Judge carries out the GM's verdict. The declaration's id stands in for a revision.
func Judge(ctx context.Context, a *app.App, key app.IdempotencyKey, fightID int64, verdict Verdict) error {
	return a.WriteOnce(ctx, key, func(tx *app.Tx) error {
		f, err := tx.OpenFight(fightID)
		if err != nil {
			return err
		}
		stored, err := tx.Declarations(f)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(stored, func(d rules.Declaration) bool { return d.ID == verdict.Declaration && d.Open() })
		if i < 0 {
			return app.Fail(app.Stale, "That is no longer waiting: it has been played, returned or taken back.")
		}
		d := &stored[i]
		if verdict.Decline {
			err = decline(d, verdict.Reason)
		} else {
			err = accept(f.State, d, verdict)
		}
		if err != nil {
			return err
		}
		return SaveDeclaration(tx, f, d)
	})
}

func decline(d *rules.Declaration, typed string) error {
	reason, problems := ReasonField.Read(rules.Text(typed))
	switch {
	case problems != nil:
		return problems
	case reason.Given():
		d.Return("The GM says: " + reason.Text())
	default:
		d.Return("The GM has declined it.")
	}
	return nil
}

func accept(f *rules.Fight, d *rules.Declaration, verdict Verdict) error {
	if verdict.Changes != nil {
		amended := d.Command
		amended.Args = amended.Args.With(verdict.Changes)
		step, err := referee.Prepare(f, amended)
		if err != nil {
			return err
		}
		d.Command = step.Command
		d.Command.Amended = true
	}
	d.Command.Anyway = d.Command.Anyway || verdict.Anyway
	d.Stage, d.Approved, d.Question = rules.Queued, true, ""
	d.Obstacle, d.Overrulable = "", false
	return nil
}

// Summary reads a declaration back to the GM, as in "Attack: Mara → Lion, long sword".
func (d Declared) Summary(f *rules.Fight) string {
	step, err := referee.Prepare(f, d.Command)
	if err != nil {
		return d.Label
	}
	summary, args := step.Label(f), step.Command.Args
	for _, field := range f.System.Action(d.Command.Do).Fields {
		v := args[field.Name]
		switch {
		case field.Kind == rules.KindHex && d.Command.Do == referee.DoMove:
			summary += ", " + referee.QuoteMove(f, f.Member(d.Member), rules.Unpack[referee.Walk](args)).Text
		case !v.Given() || v == rules.Bool(false) || field.Unlisted || field.Required || field.Trait == rules.TraitMain:
		case field.Kind == rules.KindFlag:
			summary += ", " + field.Label
		case field.Kind == rules.KindText:
			summary += ", " + v.Text()
		default:
			for _, one := range v.List() {
				summary += ", " + field.Label + ": " + field.Say(one)
			}
		}
	}
	return summary
}

// Hexes are those that a declaration points at: a move's path, or an aimed power's area.
func (d Declared) Hexes(f *rules.Fight) []hex.Hex {
	m, args := f.Member(d.Member), d.Command.Args
	switch {
	case m == nil || f.Map == nil:
	case d.Command.Do == referee.DoMove:
		return referee.QuoteMove(f, m, rules.Unpack[referee.Walk](args)).Path
	case args["at"].Given():
		if p := powers.Find(m, args["power"]); p != nil {
			return powers.Covered(f, m, p, rules.As[hex.Hex](args["at"])).List()
		}
	}
	return nil
}

// Note is what the GM should know before accepting a declaration, or "".
func (d Declared) Note(f *rules.Fight) string {
	m := f.Member(d.Member)
	switch {
	case d.Obstacle != "":
		return d.Obstacle
	case d.Turn == rules.ForNextTurn:
		return "For their next turn."
	case m != nil && d.Stage == rules.Proposed && playerview.HasActed(f, m, d.Command):
		return m.Who().Name + " has already acted in this turn."
	}
	return ""
}
