#include "core/render/sealed_document.h"

#include "core/base/limits.h"
#include "core/render/module_pictures.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextFrame>
#include <QUrl>

namespace hexlens {
namespace {

// The one QObject in core: QTextDocument reads local files unless loadResource is overridden.
class SealedDocument final : public QTextDocument {
public:
    SealedDocument(Assets assets, QString folder) : m_assets(std::move(assets)), m_folder(std::move(folder))
    {
    }

protected:
    /// Never answers with nothing, since Qt would then try the name as a file.
    QVariant loadResource(int type, const QUrl& address) override
    {
        const QString name = address.isRelative() ? address.path() : QString();
        const QString beside = QDir::cleanPath(m_folder.isEmpty() ? name : m_folder + u'/' + name);
        const QString entry =
            m_assets.contains(beside) ? beside : m_assets.imageEntry(name).value_or(QString());
        QVariant resource = type == ImageResource ? QVariant(image(entry))
                                                  : QVariant(m_assets.read(entry).value_or(QByteArray()));
        addResource(type, address, resource);
        return resource;
    }

private:
    QImage image(const QString& entry) const
    {
        if (const Result<Picture::Pointer> picture = entryPicture(m_assets, entry, entry)) {
            if (const Result<QImage> pixels = (*picture)->render((*picture)->size()))
                return *pixels;
        }
        QImage nothing(1, 1, QImage::Format_ARGB32_Premultiplied);
        nothing.fill(Qt::transparent);
        return nothing;
    }

    Assets m_assets;
    QString m_folder;
};

bool isDeeperThan(const QTextFrame& frame, int depth)
{
    return depth < 0
           || std::ranges::any_of(
               frame.childFrames(), [&](const QTextFrame* inner) { return isDeeperThan(*inner, depth - 1); });
}

QString wordsOf(QString html)
{
    static const QRegularExpression tag(u"<[^<>]*>"_s);
    return html.replace(tag, u" "_s).replace(u'<', "&lt;"_L1).simplified();
}

} // namespace

std::unique_ptr<QTextDocument> sealedDocument(const Assets& assets, const QString& folder)
{
    return std::make_unique<SealedDocument>(assets, folder);
}

QString withBoundedTables(const QString& html)
{
    if (html.count(u'<') <= limits::tableDepth)
        return html;
    // Only Qt's own parser knows which tags it closes. Nothing is laid out until it is asked for.
    SealedDocument parsed({}, {});
    parsed.setHtml(html);
    return isDeeperThan(*parsed.rootFrame(), limits::tableDepth) ? wordsOf(html) : html;
}

QString withBoundedNesting(const QString& html)
{
    return html.count(u'<') > limits::htmlTags ? wordsOf(html) : withBoundedTables(html);
}

} // namespace hexlens
