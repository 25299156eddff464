package layout

import (
	"fmt"
	"net/url"
	"strings"

	"stagger/internal/rules"
)

// CampaignPath is the address of a campaign's page, or with a tail of one under it.
func CampaignPath(id int64, tail string) string { return fmt.Sprintf("/campaigns/%d%s", id, tail) }

// FightPath is the address of a fight's screen, or with a tail of one under it.
func FightPath(id int64, tail string) string { return fmt.Sprintf("/fights/%d%s", id, tail) }

// RulesPath is the address of a system's rules page, with those of the options that are not the usual ones.
func RulesPath(system *rules.System, options rules.Values) string {
	query := url.Values{}
	for _, field := range system.Options {
		if v := options[field.Name]; v.Given() && v != field.Default {
			query.Set(field.Name, v.Text())
		}
	}
	return strings.TrimSuffix("/rules/"+system.ID+"?"+query.Encode(), "?")
}
