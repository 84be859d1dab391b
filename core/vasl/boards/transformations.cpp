#include "core/vasl/boards/transformations.h"

namespace hexlens {
namespace {

constexpr auto controlsEntry = "SSRControls"_L1;

/// A menu or a check box, and one of its entries.
using ControlEntry = std::pair<QString, QString>;

struct Control {
    ControlEntry name;
    Transformation choice;
    QList<ControlEntry> activatedBy{};
};

QList<Control> readControls(const Result<QByteArray>& xml)
{
    QList<Control> controls;
    //: A theatre of war. It heads a list of changes to the terrain.
    QString group = Tr::tr("Season and theatre");
    QString control;
    QString source;
    const Element table = Element::parseIfRead(xml).value_or(Element());
    for (const Element* row : table.descendants()) {
        const Element& tag = *row;
        const QString name = tag.value("name");
        if (tag.is("Option")) {
            group = name;
        } else if (tag.is("Menu") || tag.is("Checkbox")) {
            control = name;
        } else if (tag.is("entry")) {
            const bool needsContext = !control.isEmpty() && control != name && control != group;
            const QString title = needsContext ? u"%1: %2"_s.arg(QString(control).remove(u':'), name) : name;
            controls.append({{control, name},
                             {group, title, tag.value("rule").remove(u' ').split(u',', Qt::SkipEmptyParts)}});
        } else if (tag.is("Target")) {
            source = tag.value("sourceName");
        } else if (tag.is("activate") && !controls.isEmpty()) {
            controls.last().activatedBy.append({source, tag.value("sourceProperty")});
        }
    }
    return controls;
}

} // namespace

QList<Transformation> transformationsFor(const VaslBoard& board)
{
    QList<Control> controls;
    if (board.archive->zip)
        controls = readControls(board.archive->zip->read(controlsEntry));
    controls += readControls(board.tables->assets.read(SharedTables::folder + controlsEntry));

    QList<Transformation> offered;
    for (const Control& control : std::as_const(controls)) {
        Transformation choice = control.choice;
        for (const Control& other : std::as_const(controls)) {
            if (other.activatedBy.contains(control.name))
                choice.rules += other.choice.rules;
        }
        choice.rules.removeDuplicates();
        if (!choice.rules.isEmpty())
            offered.append(choice);
    }
    return offered;
}

} // namespace hexlens
