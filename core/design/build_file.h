#pragma once

#include "core/base/xml.h"

#include <memory>

namespace hexlens {

/// Stays with a component through every edit, and through undo.
enum class ComponentId : quint32 { None = 0, Last = std::numeric_limits<quint32>::max() };

/// One element of a build file that is being edited. Copies share all that an edit leaves alone.
struct Component {
    /// How the file spells it. Whatever still means the same is written back in these bytes.
    struct Spelling {
        Element meaning;
        QByteArray lead; ///< the white space and comments before it
        QByteArray startTag;
        QByteArray tail; ///< its text, or what follows its last child
        QByteArray endTag;
    };

    Element own; ///< without children
    QList<Component> children{};
    ComponentId id = ComponentId::None;
    std::shared_ptr<const Spelling> spelling{};

    Element toElement() const;
    void set(const QString& attribute, const QString& value);
    /// VASSAL reads such text as empty.
    bool hasCdata() const;
};

/// A module's XML, which can be written again with every byte that was not edited.
struct BuildFile {
    Component root;
    QByteArray ending{};
    bool isUtf8 = true;

    static Result<BuildFile> parse(const QByteArray& xml);
    QByteArray toBytes() const;
};

/// Fails for text with a character that XML cannot hold.
Result<void> checkFitsXml(const QString& text);

} // namespace hexlens
