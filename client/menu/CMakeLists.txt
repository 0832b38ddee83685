furball_part(menu USES ui settings assets record)
