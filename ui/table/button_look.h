#pragma once

#include "core/play/key.h"
#include "core/render/image_store.h"

#include <QAction>

namespace hexlens {

/// How one of the module's buttons shows on the toolbar and in the menus.
struct ButtonLook {
    QString name; ///< in menus
    QString text; ///< on the toolbar; empty to show only the icon
    QString tooltip;
    QIcon icon;
    Key key;
};

void dressButton(QAction& action, const ButtonLook& look);
/// Null unless the module has the image.
QIcon moduleIcon(ImageStore& images, const QString& name);

} // namespace hexlens
