#include "core/render/svg_links.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>
#include <QXmlStreamReader>

namespace hexlens {
namespace {

constexpr int deepestLink = 3;
constexpr qsizetype longestInlinedSvg = qsizetype{64} * 1024 * 1024;

bool isSvgEntry(const QString& entry)
{
    return entry.endsWith(".svg"_L1, Qt::CaseInsensitive);
}

QByteArray rasterMediaType(const QByteArray& bytes)
{
    if (bytes.startsWith("GIF"))
        return "image/gif";
    return bytes.startsWith("\xFF\xD8") ? "image/jpeg" : "image/png";
}

} // namespace

/// An SVG file whose parts others use. Thousands of counters can share one, and librsvg would
/// parse all of it for each of them, so each gets only the parts that it needs.
class SvgLinks::Library {
public:
    explicit Library(const QByteArray& svg) : m_whole(svg), m_text(QString::fromLatin1(svg))
    {
        QXmlStreamReader reader(m_text); // Latin-1 keeps the offsets of the bytes
        QList<std::pair<QString, qsizetype>> open;
        while (!reader.atEnd()) {
            reader.readNext();
            const qsizetype end = reader.characterOffset();
            if (reader.isStartElement()) {
                // A style sheet, or a namespace that begins further in, may concern any part.
                m_canBeCut = m_canBeCut && reader.name() != "style"_L1
                             && (open.isEmpty() || reader.namespaceDeclarations().isEmpty());
                m_opening = open.isEmpty() ? end : m_opening;
                m_rootName = open.isEmpty() ? reader.qualifiedName().toLatin1() : m_rootName;
                open.append(
                    {reader.attributes().value("id"_L1).toString(), m_text.lastIndexOf(u'<', end - 1)});
            } else if (reader.isEndElement()) {
                const auto [id, start] = open.takeLast();
                if (!id.isEmpty() && !open.isEmpty() && !m_parts.contains(id))
                    m_parts.insert(id, QStringView(m_text).sliced(start, end - start));
            }
        }
        m_canBeCut = m_canBeCut && !reader.hasError();
    }

    /// The parts with these ids and all that they refer to.
    QByteArray excerpt(QStringList ids) const
    {
        static const QRegularExpression innerLink(uR"((?:href\s*=\s*["']|url\(\s*["']?)#([^"')\s]+))"_s);
        if (!m_canBeCut
            || !std::ranges::all_of(ids, [this](const QString& id) { return m_parts.contains(id); }))
            return m_whole;
        QByteArray svg = m_whole.first(m_opening);
        QSet<QString> taken;
        while (!ids.isEmpty()) {
            const QString id = ids.takeFirst();
            if (taken.contains(id))
                continue;
            const QString part = m_parts.value(*taken.insert(id)).toString();
            if (svg.size() + part.size() > m_whole.size())
                return m_whole;
            svg += part.toLatin1();
            for (const QRegularExpressionMatch& link : innerLink.globalMatch(part))
                ids.append(link.captured(1));
        }
        return svg + "</" + m_rootName + '>';
    }

private:
    QByteArray m_whole;
    QString m_text;
    QHash<QString, QStringView> m_parts;
    qsizetype m_opening = 0;
    QByteArray m_rootName;
    bool m_canBeCut = true;
};

Result<QByteArray> SvgLinks::standAlone(const QString& entry)
{
    const Result<QByteArray> stored = m_assets.read(entry);
    return stored ? withLinksInlined(entry, *stored, deepestLink) : stored;
}

std::shared_ptr<const SvgLinks::Library> SvgLinks::library(const QString& entry)
{
    const QMutexLocker lock(&m_mutex);
    std::shared_ptr<const Library>& library = m_libraries[entry];
    if (!library)
        library = std::make_shared<const Library>(m_assets.read(entry).value_or(QByteArray()));
    return library;
}

QByteArray SvgLinks::dataAddress(const QString& entry, const QStringList& ids, int depthLeft)
{
    if (isSvgEntry(entry))
        return "data:image/svg+xml;base64,"
               + withLinksInlined(entry, library(entry)->excerpt(ids), depthLeft).toBase64();
    const QByteArray bytes = m_assets.read(entry).value_or(QByteArray());
    return "data:" + rasterMediaType(bytes) + ";base64," + bytes.toBase64();
}

QByteArray SvgLinks::withLinksInlined(const QString& entry, QByteArray svg, int depthLeft)
{
    svg.replace("data:img/", "data:image/"); // a slip that Batik forgives
    static const QRegularExpression outerLink(uR"(href\s*=\s*["'](?!data:)([^"'#]+)#?([^"']*))"_s);
    QList<std::pair<QRegularExpressionMatch, QString>> links;
    QHash<QString, QStringList> idsByTarget;
    for (const QRegularExpressionMatch& link : outerLink.globalMatch(QString::fromLatin1(svg))) {
        const QString target = QDir::cleanPath(QFileInfo(entry).path() + u'/'
                                               + QUrl::fromPercentEncoding(link.captured(1).toLatin1()));
        if (depthLeft > 0 && m_assets.contains(target)) {
            links.append({link, target});
            idsByTarget[target].append(link.captured(2));
        }
    }

    QHash<QString, QByteArray> addresses;
    QByteArray result;
    qsizetype copied = 0;
    for (const auto& [link, target] : std::as_const(links)) {
        if (result.size() > longestInlinedSvg)
            break;
        if (!addresses.contains(target))
            addresses.insert(target, dataAddress(target, idsByTarget.value(target), depthLeft - 1));
        result.append(QByteArrayView(svg).sliced(copied, link.capturedStart(1) - copied))
            .append(addresses.value(target));
        copied = link.capturedEnd(1);
    }
    return result.append(QByteArrayView(svg).sliced(copied));
}

} // namespace hexlens
