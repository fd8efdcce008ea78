/** The report as one HTML file that needs nothing else: its template, style, script and charting library. */
package io.jarquet.web.internal.page;
