#include "ui/table/button_look.h"

#include "ui/widgets/controls.h"

namespace hexlens {

void dressButton(QAction& action, const ButtonLook& look)
{
    const QString hint = look.tooltip.isEmpty() ? look.name : look.tooltip;
    const bool hasKey = look.key.code != 0;
    // The module's keys are no shortcuts of Qt's. They are only written beside their entries.
    action.setText(withoutMnemonics(look.name) + (hasKey ? u'\t' + look.key.text() : QString()));
    action.setIconText(withoutMnemonics(look.text.isEmpty() ? look.name : look.text));
    action.setToolTip(plainToolTip(hasKey ? u"%1 (%2)"_s.arg(hint, look.key.text()) : hint));
    action.setIcon(look.icon);
    if (look.text.isEmpty() && !look.icon.isNull())
        action.setPriority(QAction::LowPriority); // shows only its icon
}

QIcon moduleIcon(ImageStore& images, const QString& name)
{
    constexpr double pixels = 48;
    // Those that start with a slash are VASSAL's own.
    const Picture::Pointer picture = name.startsWith(u'/') ? nullptr : images.image(name);
    if (picture == nullptr || !images.problemOf(*picture).isEmpty())
        return {};
    const double scale = pixels / std::max({picture->size().width(), picture->size().height(), 1});
    return QPixmap::fromImage(images.pixels(Sprite::at(picture, scale)));
}

} // namespace hexlens
