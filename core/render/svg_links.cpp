#include "core/render/svg_links.h"

#include "core/base/xml.h"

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

/// The entry that a link means, which is XML text and an address at once.
QString linkedEntry(const QString& from, QString link)
{
    link.replace("&apos;"_L1, "'"_L1).replace("&amp;"_L1, "&"_L1);
    return QDir::cleanPath(QFileInfo(from).path() + u'/' + QUrl::fromPercentEncoding(link.toLatin1()));
}

/// Batik knows an embedded picture by its bytes, whatever type its address states.
QByteArray withTrueMediaTypes(QByteArray svg)
{
    constexpr qsizetype longestType = 40;
    for (qsizetype at = svg.indexOf("data:"); at >= 0; at = svg.indexOf("data:", at + 1)) {
        const qsizetype length = svg.mid(at, longestType).indexOf(";base64,");
        const QByteArray start =
            length < 0 ? QByteArray() : QByteArray::fromBase64(svg.mid(at + length + 8, 24));
        if (start.startsWith("GIF") || start.startsWith("\xFF\xD8") || start.startsWith("\x89PNG"))
            svg.replace(at, length, QByteArray("data:" + rasterMediaType(start)));
    }
    return svg;
}

/// Puts the module's style sheets in place of the links to them.
QByteArray withStyleSheets(const Assets& assets, const QString& entry, QByteArray svg)
{
    static const QRegularExpression link(
        uR"(<\?xml-stylesheet\b[^>]*?href\s*=\s*["']([^"']+)[^>]*>|@import\s+(?:url\(\s*)?["']?([^"')\s;]+)[^;<]*;?)"_s);
    constexpr int mostSheets = 16;
    if (!svg.contains("xml-stylesheet") && !svg.contains("@import"))
        return svg;
    QByteArray sheets;
    for (int count = 0; count < mostSheets; ++count) {
        QByteArray& holder = sheets.contains("@import") ? sheets : svg;
        const QRegularExpressionMatch match = link.match(QString::fromLatin1(holder));
        if (!match.hasMatch())
            break;
        holder.remove(match.capturedStart(), match.capturedLength());
        const QByteArray sheet =
            assets.read(linkedEntry(entry, match.captured(1) + match.captured(2))).value_or(QByteArray());
        sheets += QString::fromUtf8(sheet).toHtmlEscaped().replace("&quot;"_L1, "\""_L1).toUtf8();
    }
    static const QRegularExpression rootTag(uR"(<svg\b[^>]*[^/>]>|<svg>)"_s);
    const QRegularExpressionMatch root = rootTag.match(QString::fromLatin1(svg));
    return root.hasMatch() ? svg.insert(root.capturedEnd(), QByteArray("<style>" + sheets + "</style>"))
                           : svg;
}

} // namespace

/// An SVG file whose parts others use. Thousands of counters can share one, and librsvg would
/// parse all of it for each of them, and would lose the links between its parts. So each counter
/// gets a copy of just the parts that it needs.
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
                const qsizetype start = m_text.lastIndexOf(u'<', end - 1);
                if (open.isEmpty()) {
                    m_rootTag = svg.mid(start, end - start);
                    m_rootName = reader.qualifiedName().toLatin1();
                }
                open.append({reader.attributes().value("id"_L1).toString(), start});
            } else if (reader.isEndElement()) {
                const auto [id, start] = open.takeLast();
                if (!id.isEmpty() && !open.isEmpty() && !m_parts.contains(id))
                    m_parts.insert(id, QStringView(m_text).sliced(start, end - start));
            }
        }
        m_canBeCut = m_canBeCut && !reader.hasError() && !svg.contains("<!ENTITY");
    }

    const QByteArray& whole() const { return m_whole; }

    /// The parts with these ids and all that they refer to, as definitions for another file, with
    /// `prefix` before each id. None if they cannot be taken out of this file.
    std::optional<QByteArray> excerpt(QStringList ids, const QString& prefix) const
    {
        static const QRegularExpression innerLink(uR"(((?:href\s*=\s*["']|url\(\s*["']?)#)([^"')\s]+))"_s);
        static const QRegularExpression idStart(uR"((\sid\s*=\s*["']))"_s);
        if (!m_canBeCut
            || !std::ranges::all_of(ids, [this](const QString& id) { return m_parts.contains(id); }))
            return std::nullopt;
        QString parts;
        QSet<QString> taken;
        while (!ids.isEmpty() && parts.size() < longestInlinedSvg) {
            const QString id = ids.takeFirst();
            if (taken.contains(id))
                continue;
            const QString part = m_parts.value(*taken.insert(id)).toString();
            parts += part;
            for (const QRegularExpressionMatch& link : innerLink.globalMatch(part))
                ids.append(link.captured(2));
        }
        parts.replace(innerLink, u"\\1%1\\2"_s.replace("%1"_L1, prefix)).replace(idStart, u"\\1"_s + prefix);
        // Its own root comes along, for the namespaces.
        return "<defs>" + m_rootTag + parts.toLatin1() + "</" + m_rootName + "></defs>";
    }

private:
    QByteArray m_whole;
    QString m_text;
    QHash<QString, QStringView> m_parts;
    QByteArray m_rootTag;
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
    if (!library) {
        const QByteArray svg = m_assets.read(entry).value_or(QByteArray());
        library = std::make_shared<const Library>(checkXml(svg) ? svg : QByteArray());
    }
    return library;
}

QByteArray SvgLinks::dataAddress(const QString& entry, int depthLeft)
{
    if (isSvgEntry(entry))
        return "data:image/svg+xml;base64,"
               + withLinksInlined(entry, library(entry)->whole(), depthLeft).toBase64();
    const QByteArray bytes = m_assets.read(entry).value_or(QByteArray());
    return "data:" + rasterMediaType(bytes) + ";base64," + bytes.toBase64();
}

QByteArray SvgLinks::withLinksInlined(const QString& entry, QByteArray svg, int depthLeft)
{
    svg = withStyleSheets(m_assets, entry, withTrueMediaTypes(std::move(svg)));
    static const QRegularExpression outerLink(
        uR"((?|href\s*=\s*["'](?!data:)([^"'#]+)#?([^"']*)|url\(\s*["']?(?!data:)([^"'#)\s]+)#([^"')\s]+)))"_s);
    QList<std::pair<QRegularExpressionMatch, QString>> links;
    QHash<QString, QStringList> idsByTarget;
    for (const QRegularExpressionMatch& link : outerLink.globalMatch(QString::fromLatin1(svg))) {
        const QString target = linkedEntry(entry, link.captured(1));
        if (depthLeft > 0 && m_assets.contains(target)) {
            links.append({link, target});
            idsByTarget[target].append(link.captured(2));
        }
    }

    QHash<QString, QByteArray> addresses;
    QHash<QString, QByteArray> prefixes;
    QByteArray definitions;
    for (const auto& [target, ids] : idsByTarget.asKeyValueRange()) {
        const QString prefix = u"linked%1-%2-"_s.arg(depthLeft).arg(prefixes.size());
        if (const std::optional<QByteArray> parts =
                isSvgEntry(target) ? library(target)->excerpt(ids, prefix) : std::nullopt) {
            prefixes.insert(target, prefix.toLatin1());
            definitions += withLinksInlined(target, *parts, depthLeft - 1);
        }
    }

    QByteArray result;
    qsizetype copied = 0;
    for (const auto& [link, target] : std::as_const(links)) {
        if (result.size() > longestInlinedSvg)
            break;
        const bool isCopiedIn = prefixes.contains(target);
        if (!isCopiedIn && !addresses.contains(target))
            addresses.insert(target, dataAddress(target, depthLeft - 1));
        result.append(QByteArrayView(svg).sliced(copied, link.capturedStart(1) - copied));
        result.append(isCopiedIn ? '#' + prefixes.value(target) : addresses.value(target));
        copied = isCopiedIn ? link.capturedStart(2) : link.capturedEnd(1);
    }
    result.append(QByteArrayView(svg).sliced(copied));
    return result.insert(std::max<qsizetype>(result.lastIndexOf("</"), 0), definitions);
}

} // namespace hexlens
