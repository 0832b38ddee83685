furball_part(coach USES bot)
