#include "core/render/fonts.h"
#include "core/render/html_label.h"
#include "core/render/sealed_document.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QtMath>

// In a build without litehtml. Qt's rich text knows no widths, borders or padding of blocks.
namespace hexlens {

class HtmlLabel::Page {
public:
    std::unique_ptr<QTextDocument> document;
    QColor ink;
};

HtmlLabel::HtmlLabel(const LabelSpec& spec, const Assets& assets)
    : m_page(std::make_unique<Page>(Page{sealedDocument(assets), toColour(spec.colour)}))
{
    QTextDocument& document = *m_page->document;
    document.setDocumentMargin(0);
    document.setDefaultFont(moduleFont(spec.family, spec.pixelSize, spec.style));
    document.setHtml(withBoundedNesting(spec.text));
    document.setTextWidth(document.idealWidth());
}

HtmlLabel::~HtmlLabel() = default;

QSize HtmlLabel::size() const
{
    const QSizeF exact = m_page->document->size();
    return {qCeil(exact.width()), qCeil(exact.height())};
}

void HtmlLabel::paint(QPainter& painter) const
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, m_page->ink);
    m_page->document->documentLayout()->draw(&painter, context);
}

} // namespace hexlens
