#pragma once

#include "core/archive/assets.h"

#include <QTextBrowser>

namespace hexlens {

/// Shows HTML from a module or a player. It follows no link by itself, and loads only the module's files.
class SealedBrowser : public QTextBrowser {
    Q_OBJECT

public:
    SealedBrowser();

    /// `folder` is where in the module the page's own files lie.
    void useFilesOf(const Assets& assets, const QString& folder = {});
};

} // namespace hexlens
