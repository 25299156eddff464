package odds

import "stagger/internal/rules"

const (
	// MaxBranches is how many ways of falling Walk goes through before it samples instead.
	MaxBranches = 100_000
	// Samples is how many random plays it then makes.
	Samples = 20_000

	// From a crowd of targets on, the branches multiply and every end state is long.
	crowd      = 4
	crowdWork  = 10_000 // plays × targets
	leastPlays = 200
)

// A budget bounds the work on one action.
type budget struct {
	branches int     // the most that are walked
	hopeless float64 // an estimate of the branches above which no walk is begun
	samples  int
}

var (
	// The estimate is rough, so a thorough walk is tried unless it is far over.
	thorough = budget{branches: MaxBranches, hopeless: 10 * MaxBranches, samples: Samples}
	quick    = budget{branches: 20_000, hopeless: 12_000, samples: 2500}
)

func (b budget) forTargets(command rules.Command) budget {
	targets := len(command.Args["target"].List())
	if targets < crowd {
		return b
	}
	plays := max(crowdWork/targets, leastPlays)
	return budget{branches: plays, hopeless: float64(plays), samples: plays}
}
