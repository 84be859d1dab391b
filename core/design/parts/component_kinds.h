#pragma once

#include "core/design/build_file.h"
#include "core/design/component_tree.h"
#include "core/design/parts/form.h"

#include <span>

namespace hexlens {

struct AttributeRow {
    const char* name = "";
    FieldType type = FieldType::Text;
    const char* title = ""; ///< untranslated
    /// What VASSAL 3.7 takes if the attribute is left out. Its own wordings are not repeated here: `#` and
    /// their checksum stand for them, and `#` alone for one that varies.
    const char* usual = "";
    const char* choices = ""; ///< between bars
};

/// A kind of component that VASSAL has.
struct ComponentKind {
    const char* className = "";
    const char* plainTitle = "";
    const char* parents = ""; ///< the kinds to which a designer can add one, between spaces
    std::span<const AttributeRow> attributes{};
    std::span<const AttributeRow> moreAttributes{};

    QString name() const { return QString::fromLatin1(className).section(u'.', -1); }
    QString title() const;
    const AttributeRow* attribute(const QString& wanted) const;
    /// Whether a component may have only one.
    bool isSingle() const;
};

std::span<const ComponentKind> componentKinds();
/// Null for a class of the module's own.
const ComponentKind* kindOf(const Element& element);
/// By the last part of its class, or by its English title, among those that `parent` can hold if it is given.
Result<const ComponentKind*> findKind(const QString& text, const ComponentTree& tree, const Element* parent);
/// Its title if it has one, or else its kind.
QString kindTitleOf(const Element& element);

bool canHold(const ComponentTree& tree, const Element& parent, const ComponentKind& kind);
bool isGrid(const Element& element);
/// The parts without which no piece on a map can be moved.
QStringList mapHandlerClasses();
/// With VASSAL's defaults, and the parts that it needs to work.
Component newComponent(const QString& kind, const QString& name = {});

/// Its attributes, those that it leaves out included.
Form formOf(const Element& element);
/// Whether leaving the attribute out would mean the same.
bool isUsualValue(const Element& element, const QString& attribute, const QString& value);

} // namespace hexlens
