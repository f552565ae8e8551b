"""Saves a list of images, or those of a site: scrapy runspider spider.py -a links=FILE -a out=FOLDER"""

from pathlib import Path
from typing import Iterator
from urllib.parse import urlsplit

import scrapy
from scrapy.http import HtmlResponse, Response


class Images(scrapy.Spider):
    name = "images"
    links: str
    out: str
    custom_settings = {
        "CONCURRENT_REQUESTS": 64,
        "CONCURRENT_REQUESTS_PER_DOMAIN": 16,
        "RETRY_TIMES": 1000,
        "ROBOTSTXT_OBEY": True,
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }

    def request(self, url: str) -> scrapy.Request:
        # Scrapy tells hosts apart by name alone, and these differ by port.
        return scrapy.Request(url, meta={"download_slot": urlsplit(url).netloc})

    def start_requests(self) -> Iterator[scrapy.Request]:
        return map(self.request, Path(self.links).read_text().split())

    def parse(self, response: Response) -> Iterator[scrapy.Request]:
        if isinstance(response, HtmlResponse):
            for link in response.xpath("//a/@href | //img/@src").getall():
                yield self.request(response.urljoin(link))
        else:
            Path(self.out, response.url.rsplit("/", 1)[1]).write_bytes(response.body)
