package rules

// Suggestion is a step that the rules call for now. The screen offers it, and never takes it unasked.
type Suggestion struct {
	Text    string // a sentence for the GM
	Rule    string
	Do      string // the step
	Targets []ID
	Button  string // its label, for a step that is not a roll
}

// Command is the step that takes the suggestion up.
func (s Suggestion) Command() Command {
	return Command{Do: s.Do, Args: Values{"target": Encode(s.Targets)}}
}

// Suggester is a Game that makes suggestions. They are worked out from the state, and change nothing.
type Suggester interface {
	Suggestions(f *Fight) []Suggestion
}

// Suggestions lists what the rules suggest to the GM in a fight that is under way.
func (f *Fight) Suggestions() []Suggestion {
	suggester, ok := f.Game.(Suggester)
	if !ok || f.Round == 0 || f.Ended || f.Camp {
		return nil
	}
	return suggester.Suggestions(f)
}

// RulesPage is the rules page in Markdown, with the figures of these options. Nil stands for the defaults.
func (s *System) RulesPage(options Values) string {
	if s.RulesFor == nil {
		return s.Rules
	}
	return s.RulesFor(s.Options.WithDefaults(options))
}

// Scope is what a forecast of one fight takes into account, and what it leaves out.
// Each entry is a phrase, such as "on-hit powers".
type Scope struct {
	Uses, Ignores []string
}
