"""The portraits from which a person can choose. None is a court card, so none is a computer player's."""

from baccarat_gui.i18n import translatable

# What each portrait shows, untranslated, by its id. The ids are stored, and name the files in
# assets/portraits.
PORTRAIT_NAMES = {
    "bob": translatable("Woman with a gold headband"),
    "bow-tie": translatable("Man in a dinner jacket"),
    "curls": translatable("Woman with curls and hoop earrings"),
    "turban": translatable("Man in a turban"),
    "bun": translatable("Woman with her hair in a bun"),
    "hat": translatable("Man in a white hat"),
    "sunglasses": translatable("Man in sunglasses"),
    "waves": translatable("Woman with long red hair"),
    "beard": translatable("Man with a shaved head and a beard"),
    "headscarf": translatable("Woman in a headscarf"),
    "cap": translatable("Man with a cap and a white moustache"),
    "pearls": translatable("Woman with silver hair and glasses"),
}
