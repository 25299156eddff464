package layout

import "fmt"

// CampaignPath is the address of a campaign's page, or with a tail of one under it.
func CampaignPath(id int64, tail string) string { return fmt.Sprintf("/campaigns/%d%s", id, tail) }

// FightPath is the address of a fight's screen, or with a tail of one under it.
func FightPath(id int64, tail string) string { return fmt.Sprintf("/fights/%d%s", id, tail) }
