package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// Read checks a scenario file. Its errors name the place.
func Read(data []byte, systems referee.Systems) (*Scenario, error) {
	root, err := parse(data)
	if err != nil {
		return nil, err
	}
	top, err := record("the file", root)
	if err != nil {
		return nil, err
	}
	if format := top["format"]; wholeNumber(format) != strconv.Itoa(Format) {
		return nil, fmt.Errorf("format: this release reads format %d, and the file says %s", Format, orNothing(format))
	}
	if err := only("", top, "format", "title", "system", "options",
		"seed", "prepared", "map", "combatants", "steps"); err != nil {
		return nil, err
	}
	s := &Scenario{Title: top["title"].Text(), System: systems.Find(rules.Fold(top["system"].Text()))}
	if s.System == nil {
		return nil, fmt.Errorf("system: the file says %s; use one of %s",
			orNothing(top["system"]), strings.Join(systems.IDs(), ", "))
	}
	for _, read := range []func(rules.Values) error{s.readSettings, s.readMap, s.readCombatants, s.readSteps} {
		if err := read(top); err != nil {
			return nil, err
		}
	}
	if _, err := s.Start(s.Dice()); err != nil {
		return nil, err
	}
	return s, nil
}

func orNothing(v rules.Value) string {
	if v == "" {
		return "nothing"
	}
	return fmt.Sprintf("%.40s", v)
}

func (s *Scenario) readSettings(top rules.Values) error {
	if v := top["seed"]; v.Given() {
		seed, err := strconv.ParseUint(strings.TrimPrefix(wholeNumber(v), "-"), 10, 64)
		if err != nil {
			return fmt.Errorf("seed: %s is not a whole number", orNothing(v))
		}
		s.Seed = &seed
	}
	options, err := record("options", top["options"])
	if err != nil {
		return err
	}
	options, problems := s.System.Options.Read(options)
	if problems != nil {
		return at("options", problems)
	}
	s.Options = options
	return nil
}

func (s *Scenario) setUp(place, do string, args rules.Values) {
	s.Setup = append(s.Setup, Step{Place: place, Command: rules.Command{Do: do, Args: args}})
}

func (s *Scenario) readMap(top rules.Values) error {
	if !top["map"].Given() {
		return nil
	}
	layout, err := record("map", top["map"])
	if err != nil {
		return err
	}
	err = only("map", layout,
		"radius", "width", "height", "paths", "walls", "water", "stairs", "doors", "drops", "labels", "fog")
	if err != nil {
		return err
	}
	size := rules.Values{
		"radius": layout["radius"], "width": layout["width"], "height": layout["height"], "paths": layout["paths"],
	}
	s.setUp("map", "map", size.With(nil))
	for _, layer := range [][2]string{{"walls", "wall"}, {"water", "water"}, {"stairs", "stairs"}, {"doors", "door"}} {
		if hexes := layout[layer[0]]; len(hexes.List()) > 0 {
			s.setUp("map."+layer[0], "paint", rules.Values{"hexes": hexes, "terrain": rules.Text(layer[1])})
		}
	}
	for _, layer := range [][2]string{{"drops", "drop"}, {"labels", "label"}} {
		err := each("map."+layer[0], layout[layer[0]], func(place string, cell rules.Values) error {
			if err := only(place, cell, "at", "depth", "barrier", "pole", "label", "secret"); err != nil {
				return err
			}
			where, problems := rules.Field{Name: "at", Kind: rules.KindHex, Required: true}.Read(cell["at"])
			if problems != nil {
				return at(place, problems)
			}
			s.setUp(place, "paint",
				cell.With(rules.Values{"at": rules.Null, "hexes": "[" + where + "]", "terrain": rules.Text(layer[1])}))
			return nil
		})
		if err != nil {
			return err
		}
	}
	if !layout["fog"].Given() {
		return nil
	}
	fog, err := record("map.fog", layout["fog"])
	s.setUp("map.fog", referee.DoFog, fog)
	return err
}

func (s *Scenario) readCombatants(top rules.Values) error {
	prepared, err := flag("prepared", top["prepared"])
	if err != nil {
		return err
	}
	names := map[string]bool{}
	err = each("combatants", top["combatants"], func(place string, sheet rules.Values) error {
		name := rules.Fold(sheet["name"].Text())
		if names[name] && name != "" {
			return fmt.Errorf("%s.name: another combatant is called %s", place, sheet["name"])
		}
		names[name] = true
		s.setUp(place, "add", sheet.With(rules.Values{"exact": rules.Bool(true)}))
		return nil
	})
	if len(names) > 0 && !prepared {
		s.setUp("combatants", "begin", nil)
	}
	return err
}

func (s *Scenario) readSteps(top rules.Values) error {
	return each("steps", top["steps"], func(place string, values rules.Values) error {
		step, err := readStep(place, values, s.System)
		s.Steps = append(s.Steps, step)
		return err
	})
}

// stepKeys are the keys of a step that are not its action's fields.
var stepKeys = []string{"do", "rolls", "overrule", "anyway", "expect", "outcome", "waiting"}

func readStep(place string, values rules.Values, system *rules.System) (step Step, err error) {
	action := system.Action(rules.Fold(values["do"].Text()))
	if action == nil {
		return step, fmt.Errorf("%s.do: %s has no step called %s", place, system.ID, orNothing(values["do"]))
	}
	args := maps.Clone(values)
	maps.DeleteFunc(args, func(name string, _ rules.Value) bool { return slices.Contains(stepKeys, name) })
	// A value that is merely out of bounds is left for the replay, which refuses that step and goes on.
	_, problems := referee.FieldsOf(action).Read(args)
	problems = slices.DeleteFunc(problems, func(p rules.Problem) bool { return !p.Malformed })
	if len(problems) > 0 {
		return step, at(place, problems)
	}
	step = Step{Place: place, Outcome: Done, Waiting: values["waiting"].Text()}
	step.Command = rules.Command{Do: action.Do, Args: args, FromFile: true}
	step.Command.Anyway, err = flag(place+".anyway", values["anyway"])
	if err != nil {
		return step, err
	}
	if v := values["outcome"]; v.Given() {
		step.Outcome = rules.Fold(v.Text())
		if !slices.Contains([]string{Done, Waiting, Refused}, step.Outcome) {
			return step, fmt.Errorf("%s.outcome: %s is not done, waiting or refused", place, orNothing(v))
		}
	} else if step.Waiting != "" {
		step.Outcome = Waiting
	}
	rolls, rollsErr := record(place+".rolls", values["rolls"])
	for _, name := range slices.Sorted(maps.Keys(rolls)) {
		for _, v := range rolls[name].List() {
			step.Command.Answers = append(step.Command.Answers, rules.Answer{Name: name, Value: v})
		}
	}
	var overruleErr, expectErr error
	step.Command.Overrule, overruleErr = record(place+".overrule", values["overrule"])
	step.Expect, expectErr = readExpect(place+".expect", values["expect"])
	return step, errors.Join(rollsErr, overruleErr, expectErr)
}

func readExpect(place string, v rules.Value) (map[string]rules.Values, error) {
	byName, err := record(place, v)
	expect := make(map[string]rules.Values, len(byName))
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		expect[name], err = record(place+"."+name, byName[name])
		if err != nil {
			break
		}
	}
	return expect, err
}
