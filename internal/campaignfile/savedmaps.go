package campaignfile

import (
	"errors"
	"fmt"

	"stagger/internal/db"
	"stagger/internal/rules"
	"stagger/internal/rules/hex"
	"stagger/internal/rules/referee"
)

func (c *checker) savedMap(m *db.SavedMap) error {
	name, problems := rules.Field{Required: true}.Read(rules.Text(m.Name))
	switch {
	case problems != nil || name.Text() != m.Name:
		return errors.New("its name is empty, too long or not plain text")
	case !c.savedMaps.add(rules.Fold(m.Name)):
		return fmt.Errorf("two are called %s", quoted(m.Name))
	case m.Layout == nil || (m.Sight != nil && !rules.Within(hex.MaxSight, *m.Sight)):
		return errors.New("it has no layout, or its sight is out of bounds")
	}
	return referee.VetMap(m.Layout)
}
