#include "ui/widgets/sealed_browser.h"

#include "core/render/sealed_document.h"

namespace hexlens {

SealedBrowser::SealedBrowser()
{
    setOpenLinks(false);

    useFilesOf({});
}

void SealedBrowser::useFilesOf(const Assets& assets, const QString& folder)
{
    QTextDocument* const previous = document()->parent() == this ? document() : nullptr;
    QTextDocument* sealed = sealedDocument(assets, folder).release();
    sealed->setParent(this);
    setDocument(sealed);
    delete previous;
}

} // namespace hexlens
