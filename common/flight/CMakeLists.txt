furball_part(flight PACKAGES cglm)
