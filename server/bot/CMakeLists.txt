furball_part(bot USES pilot)
