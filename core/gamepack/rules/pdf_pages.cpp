#include "core/gamepack/rules/pdf_pages.h"

#include "core/archive/files.h"

#include <QPainter>
#include <QPdfDocument>
#include <QPdfSelection>

namespace hexlens::pack {
namespace {

Result<void> loadPdf(QPdfDocument& document, QIODevice& buffer)
{
    document.load(&buffer);
    if (document.error() == QPdfDocument::Error::IncorrectPassword)
        return fail(Tr::tr("this PDF needs a password. Save a copy without one."));
    if (document.status() != QPdfDocument::Status::Ready)
        return fail(Tr::tr("this is not a PDF, or it is damaged."));
    return {};
}

} // namespace

Result<QStringList> textOfPages(const QByteArray& pdf)
{
    const std::unique_ptr<QIODevice> buffer = readerOf(pdf);
    QPdfDocument document;
    TRY(loadPdf(document, *buffer));
    QStringList pages;
    for (int page = 0; page < document.pageCount(); ++page)
        pages.append(document.getAllText(page).text());
    return pages;
}

Result<QImage> pictureOfPage(const QByteArray& pdf, int page, int longestSide)
{
    const std::unique_ptr<QIODevice> buffer = readerOf(pdf);
    QPdfDocument document;
    TRY(loadPdf(document, *buffer));
    if (page < 1 || page > document.pageCount())
        return fail(Tr::tr("The PDF has the pages 1 to %1.").arg(document.pageCount()));
    const QSize size = document.pagePointSize(page - 1)
                           .scaled(longestSide, longestSide, Qt::KeepAspectRatio)
                           .toSize()
                           .expandedTo({1, 1});
    QImage paper(size, QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(0, 0, document.render(page - 1, size));
    return paper;
}

} // namespace hexlens::pack
