furball_part(audio USES scene sys PACKAGES openal)
