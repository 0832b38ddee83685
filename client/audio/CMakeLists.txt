furball_part(audio USES scene settings sys PACKAGES openal)
