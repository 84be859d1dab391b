#include "ui/widgets/pdf_reader.h"

#include "core/base/text.h"
#include "ui/widgets/controls.h"

#include <QBuffer>
#include <QPdfDocument>
#include <QPdfPageNavigator>
#include <QPdfView>
#include <QSpinBox>

namespace hexlens {

PdfReader::PdfReader(const QByteArray& pdf)
{
    // Children go in the order of their making, and each of these reads from the next.
    auto* view = new QPdfView(this);
    auto* document = new QPdfDocument(this);
    auto* bytes = new QBuffer(this);
    bytes->setData(pdf);
    bytes->open(QIODevice::ReadOnly);
    document->load(bytes);

    QVBoxLayout* column = tightColumn(this, 3);
    if (document->status() != QPdfDocument::Status::Ready) {
        view->hide();
        column->addWidget(plainLabel(tr("This PDF is damaged, or needs a password.")), 1, Qt::AlignCenter);
        return;
    }
    view->setAccessibleName(tr("Pages"));
    view->setDocument(document);
    view->setPageMode(QPdfView::PageMode::MultiPage);
    view->setZoomMode(QPdfView::ZoomMode::FitToWidth);
    auto* page = new QSpinBox;
    page->setObjectName("pdfPage"_L1);
    page->setAccessibleName(tr("Page"));
    page->setRange(1, document->pageCount());
    page->setPrefix(tr("Page") + u' ');
    page->setSuffix(u" / %1"_s.arg(document->pageCount()));
    page->setKeyboardTracking(false);
    column->addWidget(page, 0, Qt::AlignHCenter);
    column->addWidget(view, 1);
    view->setFocus();

    QPdfPageNavigator* pages = view->pageNavigator();
    connect(page, &QSpinBox::valueChanged, pages, [pages](int number) { pages->jump(number - 1, {}); });
    connect(pages, &QPdfPageNavigator::currentPageChanged, page, [page](int index) {
        const QSignalBlocker quiet(page);
        page->setValue(index + 1);
    });
}

} // namespace hexlens
