#include "ui/dialogs/page_viewer.h"

#include "core/render/sealed_document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pdf_reader.h"
#include "ui/widgets/picture_view.h"
#include "ui/widgets/sealed_browser.h"

#include <QDialog>
#include <QDir>
#include <QScreen>
#include <QStringDecoder>

namespace hexlens {
namespace {

void showInWindow(const QString& title, QWidget* content, QSize size, QWidget* parent)
{
    auto* window = new QDialog(parent);
    window->setObjectName("pageViewer"_L1);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(title);
    content->setAccessibleName(title);
    tightColumn(window)->addWidget(content);
    const QSize room = parent->screen()->availableSize() * 0.85;
    window->resize(size.boundedTo(room) == size ? size.expandedTo({240, 160})
                                                : size.scaled(room, Qt::KeepAspectRatio));
    window->show();
}

void turnToPage(SealedBrowser& browser, const Assets& assets, const QString& entry)
{
    const Result<QByteArray> bytes = assets.read(entry);
    const QString folder = entry.section(u'/', 0, -2);
    browser.useFilesOf(assets, folder);
    browser.setProperty("folder", folder);
    browser.document()->setDefaultStyleSheet(u"a { color: blue }"_s);
    if (!bytes)
        browser.setPlainText(bytes.error().message);
    else if (entry.endsWith(".txt"_L1, Qt::CaseInsensitive))
        browser.setPlainText(QString::fromUtf8(*bytes));
    else
        browser.setHtml(withBoundedTables(QStringDecoder::decoderForHtml(*bytes).decode(*bytes)));
}

} // namespace

QWidget* modulePage(const Assets& assets, const QString& entry)
{
    auto* browser = new SealedBrowser;
    // Modules make their pages for white paper, whatever the theme.
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    browser->setPalette(paper);
    turnToPage(*browser, assets, entry);
    // Queued, since turning the page replaces the document that sent the click.
    QObject::connect(
        browser, &QTextBrowser::anchorClicked, browser,
        [browser, assets](const QUrl& link) {
            if (!link.isRelative())
                return;
            if (!link.path().isEmpty())
                turnToPage(
                    *browser, assets,
                    QDir::cleanPath(QDir(browser->property("folder").toString()).filePath(link.path())));
            browser->scrollToAnchor(link.fragment());
        },
        Qt::QueuedConnection);
    return browser;
}

void showModulePage(const QString& title, const Assets& assets, const QString& entry, QWidget* parent)
{
    showInWindow(title, modulePage(assets, entry), {760, 640}, parent);
}

void showModulePdf(const QString& title, const QByteArray& pdf, QWidget* parent)
{
    showInWindow(title, new PdfReader(pdf), {820, 900}, parent);
}

void showModuleImage(const QString& title, const std::shared_ptr<ImageStore>& images, const QString& image,
                     QWidget* parent)
{
    auto* view = new PictureView(images, image);
    showInWindow(title, view, view->sizeHint() + QSize(20, 0), parent);
}

} // namespace hexlens
