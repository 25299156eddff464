package handlers

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/rules"
	"stagger/internal/views"
)

// typed returns one field's input as it was typed.
func typed(c echo.Context, name string) string { return c.FormValue(views.InputPrefix + name) }

// formValues gathers what was typed into these fields, unchecked. A field that the form did not have is left out.
func formValues(c echo.Context, fields rules.Fields) rules.Values {
	return gather(c.Request().Form, views.InputPrefix, fields)
}

func gather(form url.Values, prefix string, fields rules.Fields) rules.Values {
	values := rules.Values{}
	for _, field := range fields {
		name := prefix + field.Name
		inputs, sent := form[name]
		switch {
		case field.Kind == rules.KindGroup && hasPrefix(form, name+"."):
			values[field.Name] = gatherRecord(form, name+".", field.Fields)
		case field.Kind == rules.KindRows && hasPrefix(form, name+"."):
			var rows []rules.Value
			for i := 0; i <= 2*field.Max && hasPrefix(form, name+"."+strconv.Itoa(i)+"."); i++ {
				rows = append(rows, gatherRecord(form, name+"."+strconv.Itoa(i)+".", field.Fields))
			}
			values[field.Name] = rules.Encode(rows)
		case !sent:
		case field.Kind == rules.KindWho:
			values[field.Name] = who(inputs)
		case field.Kind == rules.KindChoices:
			values[field.Name] = rules.Encode(slices.DeleteFunc(slices.Clone(inputs), func(s string) bool { return s == "" }))
		default:
			// The last one, since a ticked box follows a hidden "false".
			values[field.Name] = rules.Text(inputs[len(inputs)-1])
		}
	}
	return values
}

func hasPrefix(form url.Values, prefix string) bool {
	for name := range form {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}

// gatherRecord gives Null for a group or row in which nothing was entered.
func gatherRecord(form url.Values, prefix string, fields rules.Fields) rules.Value {
	record := gather(form, prefix, fields)
	if len(changed(fields.Optional(), fields, nil, record)) == 0 {
		return rules.Null
	}
	return rules.Encode(record)
}

func idsOf(inputs []string) (ids []rules.ID) {
	for _, input := range inputs {
		if id := number(input); id > 0 {
			ids = append(ids, rules.ID(id))
		}
	}
	return ids
}

// who reads combatants' ids, as a step holds them.
func who(inputs []string) rules.Value {
	ids := idsOf(inputs)
	if len(ids) == 1 {
		return rules.Encode(ids[0])
	}
	return rules.Encode(ids)
}
