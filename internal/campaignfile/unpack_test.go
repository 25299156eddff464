package campaignfile

import (
	"bytes"
	"errors"
	"io"
	"testing"
)

// Unpacking 2 GB takes seconds, so the meter starts with most of that on its count.
func TestUnpackingStopsAfterTwoGigabytesWhateverTheRatio(t *testing.T) {
	const packed = 8 << 20 // which the ratio alone would let grow to 4 GB
	file := io.NewSectionReader(bytes.NewReader(make([]byte, packed+1)), 0, packed+1)
	m := &meter{Reader: file, file: file, read: 2<<30 - packed}
	if _, err := io.ReadFull(m, make([]byte, packed)); err != nil {
		t.Fatalf("at the limit: %v", err)
	}
	if _, err := m.Read(make([]byte, 1)); !errors.Is(err, errUnpacked) {
		t.Errorf("past the limit: %v", err)
	}
}
