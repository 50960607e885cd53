#include "media/photo/xmp.hpp"

#include <tinyxml2.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/xml.hpp"

namespace rankface::media {
namespace {

using tinyxml2::XMLElement;

constexpr std::string_view kPanoramaVocabulary = "http://ns.google.com/photos/1.0/panorama/";
/// What a viewer needs to show a panorama. The vocabulary also has dates, software and the compass.
constexpr auto kPanoramaGeometry = std::to_array<std::string_view>(
    {"ProjectionType", "UsePanoramaViewer", "CroppedAreaImageWidthPixels", "CroppedAreaImageHeightPixels",
     "CroppedAreaLeftPixels", "CroppedAreaTopPixels", "FullPanoWidthPixels", "FullPanoHeightPixels", "PosePitchDegrees",
     "PoseRollDegrees"});
constexpr auto kPlainVocabularies = std::to_array<std::string_view>(
    {"http://purl.org/dc/elements/1.1/", "http://ns.adobe.com/xap/1.0/", "http://ns.adobe.com/xap/1.0/rights/",
     "http://ns.adobe.com/photoshop/1.0/", "http://ns.adobe.com/exif/1.0/", "http://ns.adobe.com/exif/1.0/aux/",
     "http://cipa.jp/exif/1.0/", "http://ns.adobe.com/tiff/1.0/", "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
     "http://iptc.org/std/Iptc4xmpExt/2008-02-29/", "http://creativecommons.org/ns#",
     "http://www.dji.com/drone-dji/1.0/"});
/// Even in those vocabularies, a property is dropped if its name starts with one of these. They hold a picture or a
/// face tag, or in the case of the orientation would be wrong once the picture is upright.
constexpr auto kWithheld = std::to_array<std::string_view>(
    {"Thumbnails", "PersonInImage", "ImageRegion", "SubjectArea", "SubjectLocation", "MakerNote", "Orientation"});

/// One statement about the picture. XMP lets it be an attribute of a description or an element in one.
struct XmpProperty {
    XMLElement* description;
    XMLElement* element;  ///< Null for an attribute.
    std::string qualifiedName;
    std::string value;

    [[nodiscard]] std::string_view name() const {
        return std::string_view(qualifiedName).substr(qualifiedName.find(':') + 1);
    }

    [[nodiscard]] std::string_view vocabulary() const {
        const std::string declaration = "xmlns:" + qualifiedName.substr(0, qualifiedName.find(':'));
        for (const XMLElement* scope = element != nullptr ? element : description; scope != nullptr;
             scope = scope->Parent()->ToElement()) {
            if (const char* address = scope->Attribute(declaration.c_str())) return address;
        }
        return {};
    }
};

class XmpPacket {
public:
    explicit XmpPacket(std::string_view text) {
        // The wrapper's closing instruction is one that the parser refuses.
        const std::size_t start = std::min(text.find("<x:xmpmeta"), text.find("<rdf:RDF"));
        if (start == std::string_view::npos) return;
        text = text.substr(start, text.find("<?xpacket end", start) - start);
        constexpr std::size_t kMostAttributes = 2000;  // Lightroom writes several hundred.
        if (mostAttributesInATag(text) > kMostAttributes) return;
        if (document_.Parse(text.data(), text.size()) == tinyxml2::XML_SUCCESS && document_.RootElement() != nullptr)
            collect(*document_.RootElement());
    }

    [[nodiscard]] std::string panoramaValue(std::string_view name) const {
        const auto found = std::ranges::find_if(properties, [&](const XmpProperty& property) {
            return property.name() == name && property.vocabulary() == kPanoramaVocabulary;
        });
        return found != properties.end() ? found->value : "";
    }

    [[nodiscard]] std::string text() const {
        tinyxml2::XMLPrinter printer(nullptr, true);
        document_.RootElement()->Accept(&printer);
        return "<?xpacket begin=\"\xef\xbb\xbf\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>" + std::string(printer.CStr()) +
               "<?xpacket end=\"w\"?>";
    }

    std::vector<XmpProperty> properties;

private:
    void collect(XMLElement& node) {
        const bool isDescription = std::string_view(node.Name()).ends_with(":Description");
        for (const auto* attribute = node.FirstAttribute(); isDescription && attribute != nullptr;
             attribute = attribute->Next()) {
            const std::string_view name = attribute->Name();
            if (!name.starts_with("xmlns") && !name.ends_with(":about"))
                properties.push_back({&node, nullptr, std::string(name), attribute->Value()});
        }
        for (XMLElement* child = node.FirstChildElement(); child != nullptr; child = child->NextSiblingElement()) {
            if (isDescription) {
                properties.push_back(
                    {&node, child, child->Name(), child->GetText() != nullptr ? child->GetText() : ""});
            } else {
                collect(*child);
            }
        }
    }

    tinyxml2::XMLDocument document_;
};

}  // namespace

bool isFullPanorama(std::string_view packet) {
    if (packet.find("equirectangular") == std::string_view::npos) return false;
    const XmpPacket xmp(packet);
    const std::string shown = xmp.panoramaValue("CroppedAreaImageWidthPixels");
    const std::string full = xmp.panoramaValue("FullPanoWidthPixels");
    return xmp.panoramaValue("ProjectionType") == "equirectangular" && (shown.empty() || full.empty() || shown == full);
}

std::size_t propertiesIn(std::string_view packet) {
    return XmpPacket(packet).properties.size();
}

std::string publishableXmp(std::string_view packet, bool keepRest) {
    const XmpPacket xmp(packet);
    // Programs that tag faces repeat the names among the keywords.
    const bool tagsFaces = std::ranges::any_of(xmp.properties, [](const XmpProperty& property) {
        return property.name().starts_with("Region") || property.name().starts_with("PersonInImage");
    });
    bool anyKept = false;
    for (const XmpProperty& property : xmp.properties) {
        const bool withheld =
            (tagsFaces && property.name() == "subject") ||
            std::ranges::any_of(kWithheld, [&](std::string_view start) { return property.name().starts_with(start); });
        const bool isOfPanorama = property.vocabulary() == kPanoramaVocabulary;
        const bool isGeometry = isOfPanorama && std::ranges::count(kPanoramaGeometry, property.name()) > 0;
        const bool isHarmless = !withheld && std::ranges::count(kPlainVocabularies, property.vocabulary()) > 0;
        if (isGeometry || (keepRest && (isOfPanorama || isHarmless))) {
            anyKept = true;
        } else if (property.element != nullptr) {
            property.description->DeleteChild(property.element);
        } else {
            property.description->DeleteAttribute(property.qualifiedName.c_str());
        }
    }
    return anyKept ? xmp.text() : "";
}

}  // namespace rankface::media
