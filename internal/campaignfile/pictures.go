package campaignfile

import (
	"errors"
	"fmt"

	"stagger/internal/db"
	"stagger/internal/picture"
)

// maxPictureBytes bounds one picture's tiles, which are held together to check its name.
const maxPictureBytes = 100 << 20

type pictureCheck struct {
	names set[string]
	open  *picture.Picture // whose tiles are being read
	size  int
}

func (c *pictureCheck) add(info *picture.Info) error {
	if err := c.finish(); err != nil {
		return err
	}
	if !c.names.add(info.Name) {
		return errors.New("it is in the file twice")
	}
	c.open, c.size = &picture.Picture{Info: *info}, 0
	return info.Validate()
}

func (c *pictureCheck) tile(r *db.TileRecord) error {
	p := c.open
	c.size += len(r.Data)
	switch {
	case p == nil || r.Picture != p.Name || r.Number != len(p.Tiles):
		return errors.New("tiles must follow their picture, in order")
	case c.size > maxPictureBytes:
		return fmt.Errorf("its picture is larger than %d MB, which is the limit", maxPictureBytes>>20)
	}
	p.Tiles = append(p.Tiles, r.Data)
	if len(p.Tiles) < p.Count() {
		return nil
	}
	c.open = nil
	return p.Validate()
}

func (c *pictureCheck) finish() error {
	if c.open != nil {
		return refuse("The picture %s lacks some of its tiles.", quoted(c.open.Name))
	}
	return nil
}
