#include "core/design/build_file.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace hexlens {
namespace {

/// Finds the bytes of each element in XML that is known to be well formed.
class TagFinder {
public:
    explicit TagFinder(QByteArray xml) : m_xml(std::move(xml)) {}

    std::optional<Component> take(Element element)
    {
        Component component;
        Component::Spelling spelling;
        spelling.lead = takeUpTo(nextTag());
        spelling.startTag = takeUpTo(endOfTag(m_at));
        if (!spelling.startTag.startsWith('<') || spelling.startTag.startsWith("</"))
            return std::nullopt;
        for (Element& child : std::exchange(element.children, {})) {
            std::optional<Component> taken = take(std::move(child));
            if (!taken)
                return std::nullopt;
            component.children.append(std::move(*taken));
        }
        if (!spelling.startTag.endsWith("/>")) {
            spelling.tail = takeUpTo(nextTag());
            spelling.endTag = takeUpTo(endOfTag(m_at));
            if (!spelling.endTag.startsWith("</"))
                return std::nullopt;
        }
        component.own = element;
        spelling.meaning = std::move(element);
        component.spelling = std::make_shared<const Component::Spelling>(std::move(spelling));
        return component;
    }

    QByteArray rest() { return takeUpTo(m_xml.size()); }

private:
    QByteArray takeUpTo(qsizetype end)
    {
        const qsizetype start = std::exchange(m_at, end);
        return m_xml.sliced(start, end - start);
    }

    qsizetype after(QByteArrayView mark, qsizetype from) const
    {
        const qsizetype found = m_xml.indexOf(mark, from);
        return found < 0 ? m_xml.size() : found + mark.size();
    }

    /// A document type counts as ended at its bracket, so that its declarations are passed one by one.
    qsizetype endOfTag(qsizetype at) const
    {
        while (at < m_xml.size() && m_xml[at] != '>' && m_xml[at] != '[')
            at = m_xml[at] == '"' || m_xml[at] == '\'' ? after(QByteArrayView(m_xml).sliced(at, 1), at + 1)
                                                       : at + 1;
        return std::min(at + 1, m_xml.size());
    }

    qsizetype nextTag() const
    {
        for (qsizetype at = m_xml.indexOf('<', m_at); at >= 0; at = m_xml.indexOf('<', at)) {
            const QByteArrayView ahead = QByteArrayView(m_xml).sliced(at);
            if (ahead.startsWith("<!--"))
                at = after("-->", at + 4);
            else if (ahead.startsWith("<![CDATA["))
                at = after("]]>", at);
            else if (ahead.startsWith("<?"))
                at = after("?>", at);
            else if (ahead.startsWith("<!"))
                at = endOfTag(at);
            else
                return at;
        }
        return m_xml.size();
    }

    QByteArray m_xml;
    qsizetype m_at = 0;
};

class TagWriter {
public:
    TagWriter(bool isUtf8, QByteArray lineEnd) : m_isUtf8(isUtf8), m_lineEnd(std::move(lineEnd)) {}

    void write(const Component& component, qsizetype depth)
    {
        const Component::Spelling fresh{
            {}, indent(depth), '<' + component.own.className.toUtf8() + "/>", {}, {}};
        const Component::Spelling& spelling = component.spelling ? *component.spelling : fresh;
        const bool isSameClass = spelling.meaning.className == component.own.className;
        const bool hasContent = !component.children.isEmpty() || !component.own.text.isEmpty();
        const bool opens = spelling.endTag.isEmpty() && hasContent;
        bytes += spelling.lead;
        bytes += isSameClass && spelling.meaning.attributes == component.own.attributes
                     ? spelling.startTag
                     : changedTag(spelling, component.own);
        if (opens)
            bytes.remove(bytes.size() - 2, 1);
        for (const Component& child : component.children)
            write(child, depth + 1);
        if (component.own.text != spelling.meaning.text)
            bytes += escaped(component.own.text, {});
        else
            bytes += opens ? indent(depth) : spelling.tail;
        if (opens || (!isSameClass && !spelling.endTag.isEmpty()))
            bytes += "</" + component.own.className.toUtf8() + '>';
        else
            bytes += spelling.endTag;
    }

    QByteArray bytes;

private:
    QByteArray indent(qsizetype depth) const { return m_lineEnd + QByteArray(4 * depth, ' '); }

    /// Within `quote`, or as an element's text without one.
    QByteArray escaped(const QString& text, std::optional<char> quote) const
    {
        QString safe;
        for (const uint code : text.toUcs4()) {
            const char32_t character = code;
            if (code == '&')
                safe += "&amp;"_L1;
            else if (code == '<' || code == '>')
                safe += code == '<' ? "&lt;"_L1 : "&gt;"_L1;
            else if (code == '"' && quote == '"')
                safe += "&quot;"_L1;
            else if (code == '\r' || (quote && (code < ' ' || code == static_cast<uint>(*quote)))
                     || (code > '~' && !m_isUtf8))
                safe += u"&#%1;"_s.arg(code);
            else
                safe += QString::fromUcs4(&character, 1);
        }
        return safe.toUtf8();
    }

    QByteArray changedTag(const Component::Spelling& spelling, const Element& element) const
    {
        static const QRegularExpression attribute(uR"((\s+([^\s=]+)\s*=\s*)(?:"[^"]*"|'[^']*'))"_s);
        QByteArray tag = '<' + element.className.toUtf8();
        QList<Element::Attribute> left = element.attributes;
        // Latin-1 carries each byte through as it is.
        for (const QRegularExpressionMatch& old :
             attribute.globalMatch(QString::fromLatin1(spelling.startTag))) {
            const QString name = QString::fromUtf8(old.captured(2).toLatin1());
            const auto found = std::ranges::find(left, name, &Element::Attribute::name);
            if (found == left.end())
                continue;
            const char quote = old.captured().back().toLatin1();
            tag += spelling.meaning.attributes.contains(*found)
                       ? old.captured().toLatin1()
                       : old.captured(1).toLatin1() + quote + escaped(found->value, quote) + quote;
            left.erase(found);
        }
        std::ranges::sort(left, {}, &Element::Attribute::name);
        for (const auto& [name, value] : std::as_const(left)) {
            if (!spelling.meaning.attributes.contains(Element::Attribute{name, value}))
                tag += ' ' + name.toUtf8() + "=\"" + escaped(value, '"') + '"';
        }
        return tag + (spelling.endTag.isEmpty() ? "/>" : ">");
    }

    bool m_isUtf8;
    QByteArray m_lineEnd;
};

} // namespace

Element Component::toElement() const
{
    Element element = own;
    element.children.reserve(children.size());
    for (const Component& child : children)
        element.children.push_back(child.toElement());
    return element;
}

void Component::set(const QString& attribute, const QString& value)
{
    const auto found = std::ranges::find(own.attributes, attribute, &Element::Attribute::name);
    if (found == own.attributes.end())
        own.attributes.append({attribute, value});
    else
        found->value = value;
}

bool Component::hasCdata() const
{
    return spelling && own.text == spelling->meaning.text && spelling->tail.contains("<![CDATA[");
}

Result<BuildFile> BuildFile::parse(const QByteArray& xml)
{
    Result<Element> element = Element::parse(xml);
    TRY(element);
    TagFinder finder(xml);
    std::optional<Component> root = xml.contains('\0') ? std::nullopt : finder.take(std::move(*element));
    if (!root)
        return fail(
            Tr::tr("XML in UTF-16, or with elements inside entities, cannot be edited. Save the module "
                   "once in VASSAL's editor."));
    QXmlStreamReader reader(root->spelling->lead);
    reader.readNext();
    const QStringView encoding = reader.documentEncoding();
    return BuildFile{std::move(*root), finder.rest(),
                     encoding.isEmpty() || encoding.compare(u"UTF-8", Qt::CaseInsensitive) == 0};
}

QByteArray BuildFile::toBytes() const
{
    const bool hasCrLf = root.spelling && root.spelling->tail.contains('\r');
    TagWriter writer(isUtf8, hasCrLf ? "\r\n" : "\n");
    writer.write(root, 0);
    return writer.bytes + ending;
}

Result<void> checkFitsXml(const QString& text)
{
    const auto isBarred = [](QChar character) {
        return (character < u' ' && !QStringView(u"\t\n\r").contains(character))
               || character.unicode() >= 0xfffe;
    };
    if (std::ranges::any_of(text, isBarred) || !text.isValidUtf16())
        return fail(Tr::tr("A module cannot hold text with a control character in it."));
    return {};
}

} // namespace hexlens
