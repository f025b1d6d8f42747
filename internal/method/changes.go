package method

import (
	"time"

	"tierproof/internal/field"
)

// Change is one version of the method.
type Change struct {
	Version int
	Date    time.Time
	Summary field.Text
	// Figures holds those that this version set or changed. An empty one was dropped.
	Figures Figures
}

// Changes lists every version, oldest first. Entries are history: add one, and never edit one.
var Changes = []Change{
	{
		Version: 1,
		Date:    time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC),
		Summary: field.Text{
			EN: "The first version: picks, cost per CI job and cost per sandbox session.",
			JA: "初版。用途別ランキング、CIのジョブあたりの費用、サンドボックスのセッションあたりの費用を定めました。",
		},
		Figures: Figures{
			"Bot": "TierproofBot", "Attempts": "3", "RetryMinutes": "30", "MinCharacters": "400", "MaxShrink": "50",
			"StaleDays": "30", "ReportDays": "3",
			"MinServices": "5", "MinFree": "4", "MinWithLimit": "50", "MinWithPrice": "50", "TrialPercent": "30",
			"RunMinutes": "5", "RunnerVCPU": "2", "RunnerPlatform": "linux-x64",
			"SessionMinutes": "60", "SessionVCPU": "2", "SessionMemoryGB": "4", "CostDecimals": "6",
			"ProbeDays": "28", "ProbeRequests": "3", "ProbeNearMillis": "30", "ProbeFarMillis": "60", "SampleScores": "1 to 5",

			"Weights en": "limits 60, no_card 12.5, no_time_limit 12.5, paid_price 15",
			"Weights ja": "limits 50, no_card 10, no_time_limit 10, paid_price 15, tokyo_region 10, japanese_dashboard 5",

			"Rule static-site":    "picks, bandwidth, projects",
			"Rule app-server":     "picks, memory, sleep_after",
			"Rule sql-database":   "picks, database_size, projects",
			"Rule nosql-database": "picks, database_size, projects",
			"Rule auth":           "picks, monthly_active_users",
			"Rule ci-runner":      "ci",
			"Rule sandbox":        "sandbox",
		},
	},
}
