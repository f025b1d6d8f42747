package postgres

var ClientAddress = clientAddress
