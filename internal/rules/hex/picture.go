package hex

// Picture is one of the campaign's pictures, laid under a map. Its measures are in its own pixels.
type Picture struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Hex is the distance between the centres of two hexes in a row. X and Y are the centre of [0, 0].
	Hex float64 `json:"hex"`
	X   float64 `json:"x"`
	Y   float64 `json:"y"`
	// Edition counts the pictures that the map has had. Players are told this, and never the name,
	// which is a hash of what lies under the fog too.
	Edition int `json:"edition"`
}
