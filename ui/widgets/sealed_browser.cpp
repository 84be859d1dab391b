#include "ui/widgets/sealed_browser.h"

#include "core/render/sealed_document.h"

namespace hexlens {

SealedBrowser::SealedBrowser(QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    // Modules choose their colours for white paper, whatever the theme.
    QPalette paper = palette();
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    setPalette(paper);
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
