# Usage: pip install fonttools brotli && python3 scripts/trim-font.py
# Cuts Public Sans down to the characters and weights that the pages use. No tool on npm can change a font's grid.
import shutil
import string
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.varLib.instancer import instantiateVariableFont

family = "node_modules/@fontsource-variable/public-sans"
folder = "src/web/styles/font"
# Any other character must be in the `unicode-range` of the whole font, in base.css.
characters = string.ascii_letters + string.digits + " \u00a0!\"#$%&'()*+,-./:;<?@_©·×−–—‘’“”•…›"

whole = TTFont(f"{family}/files/public-sans-latin-wght-normal.woff2", recalcTimestamp=False)
weights = BytesIO()
instantiateVariableFont(whole, {"wght": (400, 400, 700)}).save(weights)
font = TTFont(weights, recalcTimestamp=False)

# The hinting stays: without it, Linux would space the letters their own way.
options = subset.Options(layout_features=["kern", "liga", "tnum"], name_IDs=[0, 1, 2])
# HVAR repeats the widths that `gvar` holds.
options.drop_tables += ["HVAR", "STAT"]
subsetter = subset.Subsetter(options)
subsetter.populate(text=characters)
subsetter.subset(font)
# On this grid most coordinates take one byte, and the line's height is exact. No point moves by a quarter of a pixel
# in the largest heading.
scale_upem(font, 320)

font.save(f"{folder}/public-sans-trimmed.woff2")
shutil.copy(f"{family}/LICENSE", folder)
