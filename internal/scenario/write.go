package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"stagger/internal/rules"
)

// Write makes a scenario file of a fight's commands, from its empty start, with one step to a line.
// The last step expects the given end state, so that a replay also proves that it got there.
func Write(title string, options rules.Values, commands []rules.Command, end *rules.Fight) []byte {
	var b strings.Builder
	fmt.Fprintf(&b, "{\n  \"format\": %d,\n  \"title\": %s,\n  \"system\": %s,\n"+
		"  \"options\": %s,\n  \"combatants\": [],\n  \"steps\": [",
		Format, rules.Text(title), rules.Text(end.System.ID), rules.Encode(options.With(nil)))
	for i, command := range commands {
		if i > 0 {
			b.WriteByte(',')
		}
		fmt.Fprintf(&b, "\n    {\"do\": %s", rules.Text(command.Do))
		values := stepValues(command)
		for _, name := range slices.Sorted(maps.Keys(values)) {
			fmt.Fprintf(&b, ", %s: %s", rules.Text(name), values[name])
		}
		if i == len(commands)-1 {
			fmt.Fprintf(&b, ",\n     \"expect\": %s", rules.Encode(State(end)))
		}
		b.WriteByte('}')
	}
	b.WriteString("\n  ]\n}\n")
	return []byte(b.String())
}

func stepValues(command rules.Command) rules.Values {
	values := rules.Values{}
	maps.Copy(values, command.Args)
	byName := map[string][]rules.Value{}
	for _, answer := range command.Answers {
		byName[answer.Name] = append(byName[answer.Name], answer.Value)
	}
	rolls := rules.Values{}
	for name, list := range byName {
		rolls[name] = list[0]
		if len(list) > 1 || list[0].IsList() {
			rolls[name] = rules.Encode(list)
		}
	}
	if len(rolls) > 0 {
		values["rolls"] = rules.Encode(rolls)
	}
	if len(command.Overrule) > 0 {
		values["overrule"] = rules.Encode(command.Overrule)
	}
	if command.Anyway {
		values["anyway"] = rules.Bool(true)
	}
	return values
}
