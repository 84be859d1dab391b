#include "core/expr/pattern_syntax.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace hexlens::expr {
namespace {

constexpr auto posixClassNames =
    std::to_array<QStringView>({u"Lower", u"Upper", u"ASCII", u"Alpha", u"Digit", u"Alnum", u"Punct",
                                u"Graph", u"Print", u"Blank", u"Cntrl", u"XDigit", u"Space"});

class PcreWriter {
public:
    explicit PcreWriter(QStringView javaPattern) : m_rest(javaPattern) {}

    Result<std::optional<QString>> write()
    {
        while (!m_rest.isEmpty() && m_unsupported.isEmpty()) {
            if (m_rest.startsWith(u'\\'))
                writeEscape();
            else if (m_inClass)
                writeInClass();
            else
                writeOutsideClass();
        }
        if (!m_unsupported.isEmpty())
            return fail(Tr::tr("%1 is not supported in a regular expression").arg(m_unsupported));
        if (m_malformed || m_inClass || m_openGroups != 0)
            return std::optional<QString>();
        return std::optional(m_pcre);
    }

private:
    QStringView take(qsizetype length)
    {
        const QStringView taken = m_rest.left(length);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    /// Takes everything up to the closer or the end, and drops the closer.
    QStringView takeUntil(QStringView closer)
    {
        const qsizetype end = m_rest.indexOf(closer);
        const QStringView taken = take(end < 0 ? m_rest.size() : end);
        take(closer.size());
        return taken;
    }

    void writeEscape()
    {
        const QStringView escape = take(2);
        m_malformed = m_malformed || escape.size() < 2;
        if (escape == u"\\Q")
            m_pcre += QRegularExpression::escape(takeUntil(u"\\E"));
        else if (escape == u"\\u")
            m_pcre += u"\\x{%1}"_s.arg(take(4));
        else if (escape.back().toLower() == u'p' && m_rest.startsWith(u'{'))
            writeNamedClass(escape, takeUntil(u"}").sliced(1));
        else if (escape == u"\\K" || escape == u"\\C" || escape == u"\\g")
            m_malformed = true; // PCRE's own
        else
            m_pcre += escape;
    }

    void writeNamedClass(QStringView escape, QStringView name)
    {
        if (std::ranges::find(posixClassNames, name) != posixClassNames.end()) {
            const QString posix = (escape.back() == u'P' ? u"[:^%1:]"_s : u"[:%1:]"_s).arg(name).toLower();
            m_pcre += m_inClass ? posix : u"[%1]"_s.arg(posix);
            return;
        }
        // The two agree on Unicode's general categories, which have one or two letters.
        (name.size() <= 2 ? m_pcre : m_unsupported) += u"%1{%2}"_s.arg(escape, name);
    }

    void writeInClass()
    {
        if (m_rest.startsWith(u"&&[") && m_pcre.size() > m_classStart + 1
            && m_pcre.at(m_classStart + 1) != u'^' && !m_isIntersected) {
            // A character of both classes: the first becomes a look ahead.
            m_pcre.insert(m_classStart, u"(?:(?=");
            m_pcre += "])"_L1;
            m_isIntersected = true;
            take(2);
            writeOutsideClass();
            return;
        }
        if (m_rest.startsWith(u'[') || m_rest.startsWith(u"&&"))
            m_unsupported = Tr::tr("A character class inside another");
        m_inClass = !m_rest.startsWith(u']');
        m_pcre += take(1);
        if (!m_inClass && std::exchange(m_isIntersected, false)) {
            m_pcre += u')';
            if (take(1) != u"]")
                m_unsupported = Tr::tr("A character class inside another");
        }
    }

    void writeOutsideClass()
    {
        m_malformed = m_malformed || m_rest.startsWith(u"(*"); // PCRE's control verbs
        const QChar character = take(1).front();
        m_pcre += character;
        if (character == u'(') {
            ++m_openGroups;
        } else if (character == u')') {
            --m_openGroups;
            m_malformed = m_malformed || m_openGroups < 0;
        } else if (character == u'[') {
            m_inClass = true;
            m_classStart = m_pcre.size() - 1;
            if (m_rest.startsWith(u'^'))
                m_pcre += take(1);
            // Neither the end of the class nor the start of one of PCRE's [:names:].
            if (!m_rest.isEmpty() && QStringView(u"]:.=").contains(m_rest.front()))
                m_pcre += u"\\%1"_s.arg(take(1));
        }
    }

    QStringView m_rest;
    QString m_pcre;
    QString m_unsupported;
    int m_openGroups = 0;
    qsizetype m_classStart = 0;
    bool m_inClass = false;
    bool m_isIntersected = false;
    bool m_malformed = false;
};

} // namespace

Result<std::optional<QString>> toPcre(QStringView javaPattern)
{
    return PcreWriter(javaPattern).write();
}

} // namespace hexlens::expr
