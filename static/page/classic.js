// The classic skin's face and digits.
