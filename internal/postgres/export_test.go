package postgres

const UsesPerPlan = usesPerPlan

var ClientAddress = clientAddress
