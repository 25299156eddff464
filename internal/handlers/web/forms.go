package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"stagger/internal/app"
	"stagger/internal/rules"
	"stagger/internal/rules/referee"
	"stagger/internal/views/forms"
)

// Typed returns one field's input as it was typed.
func Typed(c echo.Context, name string) string { return c.FormValue(forms.InputPrefix + name) }

// Values gathers what was typed into these fields, unchecked. A field that the form did not have is left out.
func Values(c echo.Context, fields rules.Fields) rules.Values {
	return gather(c.Request().Form, forms.InputPrefix, fields)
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
			values[field.Name] = Who(inputs)
		case field.Kind == rules.KindChoices || field.Kind == rules.KindPowers || field.Kind == rules.KindTraits:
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
	if len(Changed(fields.Optional(), fields, nil, record)) == 0 {
		return rules.Null
	}
	return rules.Encode(record)
}

// IDs reads combatants' ids, and passes over anything else.
func IDs(inputs []string) (ids []rules.ID) {
	for _, input := range inputs {
		if id := Number(input); id > 0 {
			ids = append(ids, rules.ID(id))
		}
	}
	return ids
}

// Who reads combatants' ids, as a step holds them.
func Who(inputs []string) rules.Value {
	ids := IDs(inputs)
	if len(ids) == 1 {
		return rules.Encode(ids[0])
	}
	return rules.Encode(ids)
}

// Number reads an id. Anything else is 0, which is the id of nothing.
func Number(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// ID is the id in the request's path.
func ID(c echo.Context) int64 { return Number(c.Param("id")) }

// NameValue is what was typed as a campaign's or an encounter's name.
func NameValue(c echo.Context) rules.Values { return Values(c, rules.Fields{app.NameField}) }

// BonusValues is what was typed into a form for a bonus of experience.
func BonusValues(c echo.Context) rules.Values {
	return Values(c, append(rules.Fields{{Name: "target", Kind: rules.KindWho}}, referee.BonusFields...))
}
