package bill

// RemarkKind says what a remark is about.
type RemarkKind string

// These remarks make a bill a lower bound.
const (
	StartingAt      RemarkKind = "starting_at"      // a fee or a rate is a starting price
	PartOfBlock     RemarkKind = "part_of_block"    // a block is partly used, and may be charged whole
	UnknownFee      RemarkKind = "unknown_fee"      // the plan has rates and no known fee
	UnknownRate     RemarkKind = "unknown_rate"     // usage is within a ceiling, and charged at a rate that is not known
	SeveralRates    RemarkKind = "several_rates"    // the lowest of several rates is counted
	Unmetered       RemarkKind = "unmetered"        // a charge from the first unit that the category has no meter for
	UnaskedResource RemarkKind = "unasked_resource" // memory or vCPUs are charged, and the workload does not say how many
)

// These remarks only explain a bill, and do not make it a lower bound.
const (
	OtherCharge      RemarkKind = "other_charge" // an option, or extra usage of something that the category has no meter for
	BilledYearly     RemarkKind = "billed_yearly"
	Hourly           RemarkKind = "hourly"
	Daily            RemarkKind = "daily"
	CountedOnce      RemarkKind = "counted_once"       // a fee or an allowance for each project or the like
	ExtraFromCeiling RemarkKind = "extra_from_ceiling" // a rate for extra usage is taken to start at an "up to" amount
	Machine          RemarkKind = "machine"            // the rate is that of one of the vendor's machines
)

// Remark is something that a bill assumes or leaves out.
type Remark struct {
	Kind    RemarkKind `json:"kind"`
	Field   string     `json:"field,omitempty"`
	AtLeast bool       `json:"at_least"`
	Value   *Term      `json:"value,omitempty"`
}
