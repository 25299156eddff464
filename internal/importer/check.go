package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"stagger/internal/rules"
	"stagger/internal/rules/referee"
)

// check puts each draft's values into their plain form. It leaves out a value that the sheet
// refuses, and skips a draft that cannot do without it.
func check(system *rules.System, reading rules.Reading) rules.Reading {
	drafts, fields, total := reading.Drafts, Fields(system).Optional(), 0
	reading.Drafts = nil
	for _, d := range drafts {
		if total > rules.MaxDrafts {
			break // the file is about to be refused
		}
		if err := checkDraft(system, fields, &d); err != nil {
			reading.Warn("%s: skipped, since %v", titleOf(d), err)
			continue
		}
		if system.Imports.Review != nil {
			system.Imports.Review(&d)
		}
		reading.Drafts = append(reading.Drafts, d)
		total += max(1, len(d.Each))
	}
	return reading
}

// titleOf names a draft in a warning: "line 3 (Osric)".
func titleOf(d rules.Draft) string {
	if d.Place == "" || d.Name() == "" {
		return fmt.Sprintf("%s%.60s", d.Place, d.Name())
	}
	return fmt.Sprintf("%s (%.60s)", d.Place, d.Name())
}

func checkDraft(system *rules.System, fields rules.Fields, d *rules.Draft) error {
	if len(d.Each) > 1 {
		d.Sheet["name"] = rules.Text(referee.Singular(d.Name()))
	}
	fit(d, "name", rules.MaxName)
	if d.Name() == "" {
		return errors.New("it has no name")
	}
	for _, field := range fields {
		if v := d.Sheet[field.Name]; v.Given() && field.Name != "notes" {
			switch clean, problems := readField(system, field, v, d); {
			case problems == nil && field.Kind == rules.KindGroup && len(clean.Record()) == 0 && len(v.Record()) > 0:
				// No part of it could be read. Left empty, it would clear the group of a combatant being updated.
				delete(d.Sheet, field.Name)
			case problems == nil:
				d.Sheet[field.Name] = clean
			case field.Name == system.HP || field.Name == system.MaxHP:
				return fmt.Errorf("its %s cannot be read: %s", strings.ToLower(field.Label), problems[0].Message)
			default:
				leaveOut(d, field, v, problems[0].Message)
			}
		}
	}
	if hp := d.Sheet[system.HP]; hp.IsText() {
		d.Sheet[system.MaxHP] = cmp.Or(d.Sheet[system.MaxHP], hp)
		delete(d.Sheet, system.HP)
	}
	for problems := Try(system, d.Sheet); problems != nil; problems = Try(system, d.Sheet) {
		name, _, _ := strings.Cut(problems[0].Field, ".")
		if name == system.HP || name == system.MaxHP || !d.Sheet[name].Given() {
			return refused(fields, problems[0])
		}
		leaveOut(d, *fields.Find(name), d.Sheet[name], problems[0].Message)
	}
	for _, own := range d.Each {
		if len(own) > 0 {
			if problems := Try(system, d.Sheet.With(own)); problems != nil {
				return refused(fields, problems[0])
			}
		}
	}
	fit(d, "notes", rules.MaxNote)
	return nil
}

// readField reads a value as Field.Read does, and also knows a system's other words for a choice.
// In a group or a row it drops only the part that is wrong.
func readField(system *rules.System, field rules.Field, v rules.Value, d *rules.Draft) (rules.Value, rules.Problems) {
	for option, words := range system.Imports.Words[field.Name] {
		if slices.ContainsFunc(words, func(word string) bool { return key(word) == key(v.Text()) }) {
			v = rules.Text(option)
		}
	}
	if field.Fields != nil {
		records := rules.As[[]rules.Values](rules.Encode(v.List()))
		for _, record := range records {
			_, problems := field.Fields.Read(record)
			for _, p := range problems {
				part := rules.Field{Label: p.Field}
				if known := field.Fields.Find(p.Field); known != nil {
					part = *known
				}
				part.Label = cmp.Or(record["name"].Text(), field.Label) + ", " + strings.ToLower(part.Label)
				remark(d, part, record[p.Field], p.Message)
				delete(record, p.Field)
			}
		}
		v = rules.Encode(records)
		if field.Kind == rules.KindGroup {
			v = rules.Encode(records[0])
		}
	}
	return field.Read(v)
}

func leaveOut(d *rules.Draft, field rules.Field, v rules.Value, reason string) {
	delete(d.Sheet, field.Name)
	remark(d, field, v, reason)
}

func remark(d *rules.Draft, field rules.Field, v rules.Value, reason string) {
	d.Warn("%.80s is left out and kept in the notes: %s", field.Label, reason)
	d.Note(field.Label + ": " + Cell(field, v))
}

// fit cuts a text to its limit, and takes out the control characters that a sheet refuses.
func fit(d *rules.Draft, name string, limit int) {
	text := strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}, d.Sheet[name].Text()))
	if name == "name" {
		text = strings.Join(strings.Fields(text), " ")
	}
	if utf8.RuneCountInString(text) > limit {
		text = strings.TrimSpace(fmt.Sprintf("%.*s", limit, text))
		d.Warn("the %s had to be cut to %d characters", name, limit)
	}
	d.Sheet[name] = rules.Text(text)
	if text == "" {
		delete(d.Sheet, name)
	}
}

func refused(fields rules.Fields, p rules.Problem) error {
	name, _, _ := strings.Cut(p.Field, ".")
	return fmt.Errorf("its “%s” cannot be used: %s", fields.Find(name).Label, p.Message)
}
