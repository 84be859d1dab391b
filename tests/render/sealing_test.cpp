#include "core/render/sealed_document.h"
#include "core/render/svg.h"
#include "core/render/svg_links.h"
#include "tests/render/drawing.h"

#include <QDir>
#include <QTcpServer>
#include <QTcpSocket>

namespace hexlens::test {
namespace {

/// Each would show magenta if it loaded the bait, whose address without a suffix stands for `@`.
const QList<std::pair<const char*, QString>>& htmlLures()
{
    static const QList<std::pair<const char*, QString>> lures{
        {"img", u"<img src='@.png' width=40 height=40>"_s},
        {"table background", u"<table background='@.png'><tr><td>text</td></tr></table>"_s},
        {"body background", u"<body background='@.png'>text</body>"_s},
        {"CSS background", u"<p style='background-image: url(\"@.png\")'>text</p>"_s},
        {"link", u"<head><link rel='stylesheet' type='text/css' href='@.css'></head><p>text</p>"_s},
        {"import", u"<head><style>@import url(\"@.css\");</style></head><p>text</p>"_s}};
    return lures;
}

const QList<std::pair<const char*, QString>>& svgLures()
{
    static const QList<std::pair<const char*, QString>> lures{
        {"image", u"<image width='40' height='40' xlink:href='@.png'/>"_s},
        {"use", u"<use xlink:href='@.svg#bait'/>"_s},
        {"filter",
         u"<filter id='f'><feImage xlink:href='@.png'/></filter><rect width='40' height='40' filter='url(#f)'/>"_s},
        {"import", u"<style>@import url('@.css');</style><rect width='40' height='40'/>"_s},
        {"XInclude", u"<xi:include href='@.svg'/>"_s}};
    return lures;
}

QByteArray svgAround(const QString& body)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "xmlns:xi='http://www.w3.org/2001/XInclude' width='40' height='40'>"
           + body.toUtf8() + "</svg>";
}

QList<ZipEntry> baitFiles(const QString& stem)
{
    return {{stem + ".png"_L1, plainPng(Qt::magenta)},
            {stem + ".css"_L1, "p { background-color: #ff00ff } rect { fill: #ff00ff }"},
            {stem + ".svg"_L1, svgAround(u"<rect id='bait' width='40' height='40' fill='#ff00ff'/>"_s)}};
}

QString aimedAt(QString lure, const QString& address)
{
    return lure.replace("@."_L1, address + u'.');
}

QList<std::pair<const char*, QString>> baitAddresses(const QString& stem, quint16 port)
{
    return {{"absolute", stem},
            {"relative", u"bait"_s},
            {"upwards", QDir().relativeFilePath(u"/"_s) + stem},
            {"file URL", QUrl::fromLocalFile(stem).toString()},
            {"listener", u"http://127.0.0.1:%1/bait"_s.arg(port)}};
}

bool showsBait(const QImage& image)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixelColor(x, y) == Qt::magenta)
                return true;
        }
    }
    return false;
}

QImage pageOf(QTextDocument& document, const QString& html)
{
    document.setHtml(html);
    document.setTextWidth(100);
    QImage image(100, 100, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    document.drawContents(&painter);
    return image;
}

QImage labelOf(const Assets& assets, const QString& html)
{
    const Picture::Pointer label = labelPicture({"<html>"_L1 + html, u"Dialog"_s, 12, 0, Rgba{}, {}}, assets);
    return label ? must(label->render(label->size())) : QImage(); // a label that shows nothing has no picture
}

QImage svgPictureOf(const QString& body, const QList<ZipEntry>& files = {})
{
    const QString entry = u"images/lure.svg"_s;
    const Module::Pointer module = makeModule({}, QList<ZipEntry>{{entry, svgAround(body)}} + files);
    return must(
        renderSvg(must(SvgLinks(module->assets()).standAlone(entry)), {40, 40}, {0, 0, 40, 40}, {40, 40}));
}

} // namespace

/// Labels, chat, help and SVG load nothing from outside their module.
class SealingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const auto& [path, content] : baitFiles(m_folder.filePath(u"bait"_s)))
            writeFile(path, content);
        QVERIFY(QDir::setCurrent(m_folder.path()));
        QVERIFY(m_listener.listen(QHostAddress::LocalHost));
    }

    void cleanupTestCase() { QDir::setCurrent(m_startFolder); }

    /// Otherwise the other tests would pass whatever happened.
    void theBaitWorks()
    {
        QTextDocument open;
        QVERIFY(showsBait(pageOf(open, aimedAt(htmlLures().first().second, m_folder.filePath(u"bait"_s)))));
        QTcpSocket visitor;
        visitor.connectToHost(QHostAddress::LocalHost, m_listener.serverPort());
        QTRY_VERIFY(m_listener.hasPendingConnections());
        delete m_listener.nextPendingConnection();
    }

    void theModulesOwnFilesLoad()
    {
        const QList<ZipEntry> own = baitFiles(u"images/own"_s);
        const Assets assets = makeModule({}, own)->assets();
        const QString html = aimedAt(htmlLures().first().second, u"own"_s);
        QVERIFY(showsBait(pageOf(*sealedDocument(assets), html)));
        QVERIFY(showsBait(labelOf(assets, html)));
        QVERIFY(showsBait(svgPictureOf(aimedAt(svgLures().first().second, u"own"_s), own)));
    }

    void htmlLoadsNothing_data() { addRows(htmlLures()); }

    void htmlLoadsNothing()
    {
        QFETCH(const QString, lure);
        const Assets assets = makeModule()->assets();
        QVERIFY(!showsBait(pageOf(*sealedDocument(assets), lure)));
        QVERIFY(!showsBait(pageOf(*sealedDocument(assets, u"help"_s), lure)));
        QVERIFY(!showsBait(labelOf(assets, lure)));
        QVERIFY(!wasCalled());
    }

    void svgLoadsNothing_data() { addRows(svgLures()); }

    void svgLoadsNothing()
    {
        QFETCH(const QString, lure);
        QVERIFY(!showsBait(svgPictureOf(lure)));
        QVERIFY(!wasCalled());
    }

private:
    void addRows(const QList<std::pair<const char*, QString>>& lures)
    {
        QTest::addColumn<QString>("lure");
        for (const auto& [way, address] :
             baitAddresses(m_folder.filePath(u"bait"_s), m_listener.serverPort())) {
            for (const auto& [name, lure] : lures)
                QTest::addRow("%s, %s", name, way) << aimedAt(lure, address);
        }
    }

    bool wasCalled()
    {
        QCoreApplication::processEvents();
        return m_listener.hasPendingConnections() || m_listener.waitForNewConnection(0);
    }

    QString m_startFolder = QDir::currentPath();
    QTemporaryDir m_folder;
    QTcpServer m_listener;
};

HEXLENS_TEST(SealingTest, sealing)

} // namespace hexlens::test

#include "sealing_test.moc"
