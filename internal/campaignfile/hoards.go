package campaignfile

import (
	"cmp"
	"errors"
	"fmt"

	"stagger/internal/db"
	"stagger/internal/rules"
)

func (c *checker) hoard(r *db.Hoard) error {
	switch {
	case c.fight(r.Fight) == nil || !c.hoards.add(r.Fight):
		return fmt.Errorf("fight %d is not in the file, or has two treasures", r.Fight)
	case r.Mark == "":
		return errors.New("it has no mark")
	}
	return cmp.Or(checkLength("mark", r.Mark, rules.MaxName), checkLength("text", r.Body, rules.MaxNote))
}
