package ui

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// QR draws an address as an SVG image, dark on white in either theme so that any camera reads it.
func QR(address string) (string, error) {
	const margin = 4
	code, err := qr.Encode(address, qr.M)
	if err != nil {
		return "", err
	}
	var squares strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&squares, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`, code.Size+2*margin, squares.String()), nil
}
