furball_part(recorder USES record)
